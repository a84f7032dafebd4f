<!-- @component Comes up when a game ends before all its results are typed, with a way round each table that has none. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import TableName from '../../design/TableName.svelte';
  import type { Mover, TableProgress, RankingMethod } from '../../protocol';
  import StoredSelect from '../../StoredSelect.svelte';
  import { getSay } from '../../wording/context';
  import { isolated } from '../../wording/say';
  import { getApp } from '../app';
  import Dialog from '../Dialog.svelte';
  import { inSeatOrder } from '../seats';

  const { latest, commands, lead, drafts } = getApp();
  const t = getSay();
  const { game, tables } = $derived(latest.view);
  const { progress, missing, moves_ahead: movesAhead } = $derived(latest.guidance.games);
  const { secrets } = $derived(latest.guidance);
  /** The tables that the dialog came up for. One stays listed once it is settled, so that the choice can be changed. */
  const listed = untrack(() => missing);
  const nobodyMoves = $derived(!movesAhead.length);
  const DIRECTIONS = ['up', 'down'] as const;

  const ways = $derived(
    (['counts', 'partial', 'skip', 'pick'] as const).filter(
      (way) => way !== 'partial' || latest.guidance.games.can_be_cut_short,
    ),
  );

  /** The leader's picks that do not have both their players yet, by table. */
  const picks = $state<Record<number, { up?: number; down?: number } | undefined>>({});

  function why(mover: Mover, direction: 'up' | 'down'): string {
    const result = mover.tricks ?? mover.place;
    if (result === null) return t('why-picked');
    const tie = mover.tied_with.length
      ? ` ${t('why-tie', { names: mover.tied_with.map((id) => latest.label(id)) })}`
      : '';
    return `${t(`why-${direction}`)} (${result}).${tie}`;
  }

  function stays(id: number): boolean {
    return latest.view.people.some((person) => person.id === id && person.stays);
  }

  async function settle(table: number, way: RankingMethod): Promise<void> {
    if (await commands.run({ do: 'settle', table, way })) picks[table] = undefined;
  }

  async function choose(table: number, by: RankingMethod['by']): Promise<void> {
    if (by === 'pick') picks[table] = {};
    else await settle(table, { by });
  }

  /** The players picked at a table. A projected screen is not told whom the leader has picked. */
  function pickOf(row: TableProgress): { up?: number; down?: number } | undefined {
    const verdict = secrets?.verdicts[progress.indexOf(row)];
    const isPicked = row.way === 'pick' && verdict?.is === 'decided';
    return picks[row.table] ?? (isPicked ? { up: verdict.up[0]?.id, down: verdict.down[0]?.id } : undefined);
  }

  function pick(row: TableProgress, direction: 'up' | 'down', id: number): void {
    const { up, down } = (picks[row.table] = { ...pickOf(row), [direction]: id });
    if (up && down) void settle(row.table, { by: 'pick', up, down });
  }

  async function letTablesMove(): Promise<void> {
    if (await commands.run({ do: 'self-moving', on: true })) await lead.next();
  }
</script>

<Dialog title={t('rotation-title', { game })} wide startsOnClose onclose={() => lead.stopAsking()}>
  {#if missing.length}
    <div class="warning row">
      <p>{t('refused-results-missing', { tables: missing })} {t('rotation-missing')}</p>
      <button onclick={() => missing.forEach((table) => choose(table, 'pick'))}>{t('rotation-pick-all')}</button>
    </div>
  {/if}
  {#if nobodyMoves}<p class="warning" role="alert">{t('nobody-moves-warning')}</p>{/if}
  <ul class="rotation">
    {#each progress.filter(({ table }) => listed.includes(table)) as row (row.table)}
      {const index = $derived(progress.indexOf(row))}
      {const { table, passed_by: passedBy, way } = $derived(row)}
      {const verdict = $derived(secrets?.verdicts[index])}
      {const unranked = $derived(
        tables[index]?.players.filter(({ id }) => secrets?.unranked.includes(id)).map(({ label }) => label) ?? [],
      )}
      {const picked = $derived(pickOf(row))}
      <li>
        <h3>
          <TableName {table} />
          {#if missing.includes(table)}<span class="badge">{t('status-missing')}</span>{/if}
        </h3>
        {#each DIRECTIONS as direction (direction)}
          <div>
            {#if picked}
              <select
                aria-label="{t('table', { table })}: {t(`board-${direction}`)}"
                value={picked[direction] ?? ''}
                onchange={({ currentTarget }) => pick(row, direction, Number(currentTarget.value))}
              >
                <option value="" disabled>{t(`rotation-pick-${direction}`)}</option>
                {#each inSeatOrder(tables[index]?.players ?? []).filter(({ id }) => !stays(id)) as { id, label } (id)}<option
                    value={id}
                  >
                    {isolated(label)}
                  </option>{/each}
              </select>
            {/if}
            {#if verdict?.is === 'decided' && !picks[table]}
              {#each verdict[direction] as mover (mover.id)}
                <p class="move">
                  {direction === 'up' ? '▲' : '▼'}
                  <b><bdi>{latest.label(mover.id)}</bdi></b>
                  {mover.to ? `→ ${t('board-to', { table: mover.to })}` : t('rotation-stays')}
                </p>
                <p class="hint">{why(mover, direction)}</p>
              {/each}
            {:else if direction === 'up' && !picked}
              <p class="hint">
                {missing.includes(table) ? t('verdict-missing') : ''}
                {passedBy ? t(`verdict-${passedBy}`) : ''}
              </p>
            {/if}
          </div>
        {/each}
        <StoredSelect
          name="way"
          aria-label="{t('table', { table })}: {t('way')}"
          value={picked ? 'pick' : way}
          save={(by) => choose(table, by)}
        >
          {#each ways as value (value)}<option {value}>
              {t(`way-${value}`)}
            </option>{/each}
        </StoredSelect>
        {#if unranked.length}<p class="hint note">{t('rotation-unranked', { names: unranked })}</p>{/if}
        {#if drafts.keysAt(game, table).length}<p class="warning note">{t('count-unsaved')}</p>{/if}
      </li>
    {/each}
  </ul>
  {#if !latest.isOnPhones}
    <div class="row">
      <button name="self-moving" onclick={letTablesMove}>{t('self-moving-on')}</button>
      <p class="hint">{t('self-moving-hint')}</p>
    </div>
  {/if}
  {#snippet actions()}
    <button
      class="primary"
      name="go-on"
      disabled={Object.values(picks).some(Boolean)}
      onclick={() => lead.nextAnyway(latest.moment)}
    >
      {t('rotation-confirm')}
    </button>
  {/snippet}
</Dialog>

<style>
  .note {
    grid-column: 2 / -1;
  }
  .badge {
    color: var(--warn);
    background: var(--warn-light);
  }
  li {
    display: grid;
    grid-template-columns: 6.6em 1fr 1fr auto;
    align-items: start;
    gap: 2px 10px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  @media (max-width: 799px) {
    li {
      grid-template-columns: 2fr 1fr 3fr;
    }
    h3 {
      align-self: center;
    }
    li > div:first-of-type {
      grid-column: 1 / 3;
    }
    li > :global([name='way']) {
      grid-area: 1 / 2 / 2 / 4;
      width: 100%;
    }
    .note {
      grid-column: 1 / -1;
    }
  }
</style>
