<!-- @component Every table's counts for one game: grids for a keyboard, or buttons that lead to a keypad. -->
<script lang="ts">
  import { tick } from 'svelte';
  import RingName from '../../design/RingName.svelte';
  import { byRing } from '../../design/rings.svelte';
  import { onChange } from '../../on-change.svelte';
  import Leftovers from '../../results/Leftovers.svelte';
  import { getApp } from '../app';
  import { isTouch } from '../device';
  import type { ChosenTable } from './chosen-table.svelte';
  import EntryHint from './EntryHint.svelte';
  import { focusFirstAwaited } from './focus';
  import Grid from './Grid.svelte';
  import { statusOf } from './status';
  import TableButtons from './TableButtons.svelte';

  const { chosen }: { chosen: ChosenTable } = $props();
  const { latest, feedback, drafts } = getApp();
  const { results } = $derived(latest.guidance.games);
  const { game, forms } = $derived(results);
  const byTotals = $derived(drafts.entryFor(results) !== 'rounds');

  // A large room's grids come a few at a time, so that the board and the first of them need not wait for the rest.
  const AT_ONCE = 6;
  let drawn = $state(0);
  onChange(
    () => game,
    () => (drawn = forms.findIndex(({ awaited }) => awaited) + 1 + AT_ONCE),
  );
  $effect(() => {
    if (drawn >= forms.length) return;
    const timer = setTimeout(() => (drawn += 2 * AT_ONCE), 200);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (feedback.historyStep) void tick().then(() => focusFirstAwaited());
  });
</script>

{#if !latest.screen.projected && game === latest.view.game}
  <Leftovers current={game} label={(id) => latest.label(id)} />
{/if}
<EntryHint />
{#if isTouch.current}
  <TableButtons {chosen} />
{:else}
  {#key game}
    <div class="cards grids results" style:--least="{byTotals ? 210 : 135 + 34 * latest.view.settings.rounds}px">
      {#each byRing(forms.slice(0, drawn), ({ table }) => table) as { ring, items } (ring)}
        {#if items.length}<RingName {ring} />{/if}
        {#each items as form (form.table)}
          <Grid {game} {form} {byTotals} status={statusOf(form.table, latest)} />
        {/each}{/each}
    </div>
  {/key}
{/if}

<style>
  .grids {
    gap: 6px;
  }
</style>
