<!-- @component Warnings about the tables, each with what would put it right, and the moves that follow. -->
<script lang="ts">
  import { getSay } from '../wording/context';
  import { getApp } from './app';
  import OutdatedPages from './print/OutdatedPages.svelte';
  import Transfers from './Transfers.svelte';

  const { shell, latest, navigation, requests, commands } = getApp();
  const t = getSay();
  const { notices, transfers, stage } = $derived(latest.view);
  const { rebalance, game_has_begun } = $derived(latest.guidance.games);
  const { decks_to_match_paper: decks, outdated_paper } = $derived(latest.guidance.paper);
  const offersPrinting = $derived(shell.computer && (navigation.detour ?? latest.moment.is) !== 'print');

  /** A move that has to wait for the end of the last game would never be made. */
  const isTooLate = $derived(game_has_begun && latest.evening.next?.is === 'talk');

  function restoreSeats(): void {
    void requests.ask({ ask: 'edit', edit: { ask: 'keep-seats', command: null }, spare_paper: false });
  }
</script>

{#each notices as notice, index (index)}
  <div class="warning row">
    <p>{t.coded('notice', notice)}</p>
    {#if notice.code === 'unprinted'}
      {#if offersPrinting}<button onclick={() => navigation.go('print')}>
          {t('page-print')}
        </button>{/if}
      {#if decks !== null}
        <button onclick={() => commands.configure({ decks })}>{t('use-printed', { tables: decks })}</button>
      {/if}
    {:else if notice.code === 'ring-joined' && stage === 'set-up'}
      <button name="one-table-fewer" onclick={() => commands.configure({ decks: notice.table - 1 })}>
        {t('use-printed', { tables: notice.table - 1 })}
      </button>
    {/if}
  </div>
{/each}
{#if outdated_paper}
  <div class="warning row">
    <div class="pages">
      <p>{t('outdated-now')}</p>
      <OutdatedPages pages={outdated_paper.pages} />
    </div>
    {#if offersPrinting}<button onclick={() => navigation.go('print')}>
        {t('page-print')}
      </button>{/if}
    {#if outdated_paper.reseated_if_kept}<button onclick={restoreSeats}>{t('paper-restore')}</button>{/if}
  </div>
{/if}
{#if rebalance.length && !isTooLate}
  <div class="warning row mend">
    <p>
      <Transfers title={t('mend-title')} transfers={rebalance} />
      {#if game_has_begun}{t('mend-waits')}{/if}
    </p>
    <button onclick={() => commands.run({ do: 'rebalance', anyway: false })}>{t('mend-apply')}</button>
  </div>
{/if}
{#if transfers.length && stage === 'play' && !isTooLate}
  <p class="good accepted" role="status"><Transfers title={t('mend-accepted')} {transfers} /></p>
{/if}

<style>
  .pages {
    flex: 1 1 16em;
  }
</style>
