<!-- @component The keypad for one table of the game that the leader is looking at. -->
<script lang="ts">
  import type { ResultForm } from '../../protocol';
  import Keypad from '../../results/Keypad.svelte';
  import { getApp } from '../app';
  import Faults from '../Faults.svelte';

  const { form, ondone }: { form: ResultForm; ondone: () => void } = $props();
  const { latest, commands, drafts } = getApp();
  const { results } = $derived(latest.guidance.games);
</script>

<Keypad
  game={results.game}
  {form}
  hasPlaces={results.has_places}
  byTotals={drafts.entryFor(results) !== 'rounds'}
  send={(entered) => commands.enter(entered)}
  onclear={() => commands.run({ do: 'clear-scores', game: results.game, table: form.table })}
  {ondone}
>
  <Faults />
</Keypad>
