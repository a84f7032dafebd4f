<!-- @component A helper's link: the moves to call out, the current game's tables, and the leader's own keypad for each. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import RingName from '../../design/RingName.svelte';
  import { KeptFields } from '../../kept-fields.svelte';
  import { recall, remember } from '../../memory';
  import type { Entered, Fault, HelperView, ResultForm } from '../../protocol';
  import { Drafts, setDrafts } from '../../results/drafts.svelte';
  import EntryChoice from '../../results/EntryChoice.svelte';
  import Keypad from '../../results/Keypad.svelte';
  import Leftovers from '../../results/Leftovers.svelte';
  import TableButton from '../../results/TableButton.svelte';
  import { sendUnsent } from '../../results/tally.svelte';
  import '../../touch.css';
  import { getSay } from '../../wording/context';
  import { getConnection } from '../connection.svelte';
  import { keepField, recallFields } from '../stored-fields';
  import { Sent } from './sent.svelte';

  const { view }: { view: HelperView | null } = $props();
  const results = $derived(view?.results);
  const connection = getConnection();
  const t = getSay();
  const link = location.hash;
  const sent = new Sent(link);
  const fields = new KeptFields(keepField);
  fields.resume(link, recallFields(link));
  const drafts = setDrafts(new Drafts(fields));

  /** The players' names by id, including those who have left since their counts were typed. */
  let labels = recall<Record<number, string>>(`labels ${link}`) ?? {};
  $effect.pre(() => {
    const seats = results?.forms.flatMap((form) => form.seats) ?? [];
    labels = { ...labels, ...Object.fromEntries(seats.map(({ id, label }) => [id, label])) };
    remember(`labels ${link}`, labels);
  });

  let chosen = $state.raw<{ game: number; table: number }>();
  const chosenForm = $derived(
    results?.forms.find(({ table }) => table === chosen?.table && results.game === chosen.game),
  );

  async function send(entered: Entered): Promise<Fault | null> {
    const fault = await connection.ask({ ask: 'enter', ...entered });
    if (!fault) sent.add(entered);
    return fault;
  }

  function choose(game: number, form: ResultForm): void {
    sent.forgetChanged(game, form);
    chosen = { game, table: form.table };
  }

  $effect(() => {
    if (connection.arrivals) untrack(() => results?.open && sendUnsent(send, drafts, results));
  });
</script>

<div class="touch">
  <header class="row bar">
    <h1>{t('remote-results')}{results?.open ? ` · ${t('game', results)}` : ''}</h1>
    <RingName ring={view?.ring ?? null} />
  </header>
  {#if !results?.open}
    <main class="page"><p>{t('remote-not-yet')}</p></main>
  {:else}
    {const { game, has_places, forms } = $derived(results)}
    {const entryBy = $derived(drafts.entryFor(results))}
    {#if chosenForm}
      <Keypad
        {game}
        form={chosenForm}
        hasPlaces={has_places}
        byTotals={entryBy !== 'rounds'}
        {send}
        ondone={() => (chosen = undefined)}
      />
    {:else}
      <main class="page">
        {#if view?.calls.length}
          <section class="panel calls">
            <h2>{t('calls-title')}</h2>
            {#each view.calls as { label, table }, index (index)}
              <p><b><bdi>{label}</bdi></b> → {t('board-to', { table })}</p>
            {/each}
          </section>
        {/if}
        <EntryChoice {results} />
        <Leftovers current={game} label={(id) => labels[id] ?? ''} />
        <p class="hint">{t(`entry-${entryBy}-hint`)}</p>
        <div class="cards">
          {#each forms as form (form.table)}
            <TableButton
              {game}
              {form}
              status={form.awaited ? 'missing' : 'done'}
              warning={sent.wasChanged(game, form) ? t('remote-replaced') : undefined}
              onclick={() => choose(game, form)}
            />
          {/each}
        </div>
      </main>
    {/if}
  {/if}
</div>

<style>
  .touch {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .cards {
    --least: 140px;
  }
</style>
