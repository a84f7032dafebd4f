<!-- @component A player's face, with their name under it. -->
<script lang="ts">
  import { getTable } from './context';
  import Portrait, { type Mood } from './Portrait.svelte';

  const { seat, mood }: { seat: number; mood?: Mood } = $props();
  const { table } = $derived.by(getTable());
</script>

<span class="player">
  <Portrait {seat} {mood} isBot={table.bots[seat] ?? false} />
  <bdi class="caption">{table.names[seat]}</bdi>
</span>

<style>
  .player {
    display: inline-flex;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    line-height: 1.1;
  }
</style>
