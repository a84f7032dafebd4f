<!-- @component The page on which the results of any game are looked at and put right. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import EntryChoice from '../../results/EntryChoice.svelte';
  import StoredSelect from '../../StoredSelect.svelte';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import BackToEvening from '../BackToEvening.svelte';
  import Layout from '../Layout.svelte';
  import { ChosenTable } from './chosen-table.svelte';
  import Results from './Results.svelte';
  import TableKeypad from './TableKeypad.svelte';

  const { latest, requests } = getApp();
  const t = getSay();
  const chosen = new ChosenTable(latest);
  const { game } = $derived(latest.view);
  const { results } = $derived(latest.guidance.games);
  const { gamesToCorrect } = $derived(latest);

  function show(wanted: number | undefined): Promise<unknown> {
    return requests.attempt({ ask: 'look-back', game: wanted === undefined || wanted === game ? null : wanted });
  }

  $effect(() => {
    untrack(() => void show(gamesToCorrect.at(-1)));
    return () => void requests.attempt({ ask: 'look-back', game: null });
  });
</script>

{#if chosen.form}
  <TableKeypad form={chosen.form} ondone={() => chosen.close()} />
{:else}
  <Layout sideWidth={250}>
    {#snippet aside()}
      <h2>{t('games-results')}</h2>
      <StoredSelect
        name="game"
        aria-label={t('games-choose')}
        value={String(results.game)}
        save={(wanted) => show(Number(wanted))}
      >
        {#each gamesToCorrect as past (past)}<option value={String(past)}>{t('game', { game: past })}</option>{/each}
      </StoredSelect>
      <EntryChoice {results} />
      {#if results.game !== game}<p class="warning">{t('earlier-game')}</p>{/if}
    {/snippet}

    {#if gamesToCorrect.includes(results.game)}<Results {chosen} />{/if}

    {#snippet footer()}<BackToEvening />{/snippet}
  </Layout>
{/if}
