<!-- @component The game's tables on a touch screen, each of which leads to its keypad. -->
<script lang="ts">
  import TableButton from '../../results/TableButton.svelte';
  import { getApp } from '../app';
  import type { ChosenTable } from './chosen-table.svelte';
  import { statusOf } from './status';

  const { chosen }: { chosen: ChosenTable } = $props();
  const { latest } = getApp();
  const { game, forms } = $derived(latest.guidance.games.results);
</script>

<div class="cards tables results">
  {#each forms as form (form.table)}
    <TableButton {game} {form} status={statusOf(form.table, latest)} onclick={() => chosen.open(form.table)} />
  {/each}
</div>

<style>
  div {
    --least: 100px;
    gap: 6px;
  }
</style>
