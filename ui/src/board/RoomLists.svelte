<!-- @component The moves, the tables or all the names, as lists. Each shows its share of the pager's page. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import { tableIdentity } from '../design/table-identity';
  import TableBadge from '../design/TableBadge.svelte';
  import TableName from '../design/TableName.svelte';
  import type { BoardView, Panel } from '../protocol';
  import { getSay } from '../wording/context';
  import Fit from './Fit.svelte';
  import MoveLine from './MoveLine.svelte';
  import type { Arrival } from './moves';
  import { TABLES_ON_A_PAGE, type Pager } from './pager.svelte';

  interface Props {
    view: BoardView;
    panel: Panel;
    pager: Pager;
    /** Those who change table, or null while no moves are shown. */
    arrivals: Arrival[] | null;
  }

  const { view, panel, pager, arrivals }: Props = $props();
  const t = getSay();

  const tables = $derived(pager.of(view.tables));
  const names = $derived(pager.of(view.names));
  const showsTables = $derived(panel !== 'names' && !(arrivals && panel === 'moves'));
  // A few moves among many tables stay up on every page.
  const moves = $derived(arrivals && arrivals.length > 2 * TABLES_ON_A_PAGE ? pager.of(arrivals) : arrivals);
</script>

<div class="lists">
  {#if panel === 'names'}
    <section class="names">
      <h2>{t('board-names')}</h2>
      <Fit cells={names.length} most={2.2} down gap="0 1.2em">
        {#each names as { label, table }, index (index)}
          <p class="line"><bdi>{label}</bdi> <b><TableBadge {table} size={1.05} />{table}</b></p>
        {/each}
      </Fit>
    </section>
  {/if}
  {#if moves}
    <section class="moves">
      <Fit cells={moves.length || undefined} most={2.2} down gap="0 1em" spaced>
        {#each moves as arrival, index (index)}
          <MoveLine {arrival} />
        {:else}
          <p>{t('board-nobody-moves')}</p>
        {/each}
      </Fit>
    </section>
  {/if}
  {#if showsTables}
    <section class="tables">
      <Fit cells={tables.length} most={moves ? 1.8 : 2.2}>
        {#each tables as table (table.number)}
          {const { colour } = $derived(tableIdentity(table.number))}
          <div class="table" style:border-color={colour}>
            <h3 style:background={colour}>
              <TableName table={table.number} />
              {#if table.ready}<span class="tag ready"><Icon name="check-bold" /> {t('board-ready')}</span>{/if}
            </h3>
            <ul>
              {#each table.players as label, index (index)}
                <li>
                  <bdi>{label}</bdi>
                  {#if label === table.dealer}
                    <span class="dealer" role="img" aria-label={t('deals')}><Icon name="cards" /></span>
                  {/if}
                </li>
              {/each}
            </ul>
          </div>
        {/each}
      </Fit>
    </section>
  {/if}
</div>

<style>
  .lists {
    display: flex;
    flex: 1;
    gap: 0.8em;
    min-height: 0;
  }
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  h2 {
    font-size: 1.1em;
    color: var(--accent);
  }
  bdi {
    display: inline-block;
    max-width: 13em;
    overflow-wrap: anywhere;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.3em;
    white-space: nowrap;
  }
  .line bdi {
    width: max-content;
    white-space: normal;
  }
  .line b {
    display: flex;
    align-items: center;
    gap: 0.15em;
  }
  .names .line {
    justify-content: space-between;
    border-bottom: 0.04em solid var(--line);
  }
  .tag {
    padding: 0 0.35em;
    font-size: 0.55em;
    white-space: nowrap;
    border-radius: 0.6em;
  }
  .ready {
    color: var(--on-gold);
    background: var(--gold);
  }
  .dealer {
    font-size: 0.75em;
  }
  .table {
    overflow: hidden;
    background: var(--card);
    border: 0.08em solid;
    border-radius: 0.5em;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0 0.35em 0 0.15em;
    font-size: 0.9em;
    white-space: nowrap;
    color: var(--on-felt);
  }
  ul {
    padding: 0.1em 0.35em;
  }
</style>
