<!-- @component Every table at a glance. Choosing a player offers what can be done about them. -->
<script lang="ts">
  import TableName from '../design/TableName.svelte';
  import type { PlayerId, TableSummary, RoomRequest, SeatSummary } from '../protocol';
  import { getSay } from '../wording/context';
  import Rename from './Rename.svelte';

  interface Props {
    tables: TableSummary[];
    ask: (request: RoomRequest) => unknown;
    editPlayer: (id: PlayerId) => void;
  }

  const { tables, ask, editPlayer }: Props = $props();
  const t = getSay();
  let chosen = $state<string>();

  function presence({ who, phone, connected, benched, reading }: SeatSummary): string {
    if (who === 'bot' || benched) return 'bot';
    if (phone === null) return 'no-phone';
    if (!connected) return 'away';
    return reading ? 'reading' : 'here';
  }

  function act(request: RoomRequest): void {
    chosen = undefined;
    ask(request);
  }

  function edit(id: PlayerId): void {
    chosen = undefined;
    editPlayer(id);
  }
</script>

<div class="cards summaries">
  {#each tables as { number, doing, seats } (number)}
    <section class="panel">
      <div class="row spread">
        <h2>
          {#if number}<TableName table={number} />{:else}{t('hall-the-table')}{/if}
        </h2>
        <span class={['badge', doing]}>{t('hall-doing', { doing })}</span>
      </div>
      {#if doing === 'too-large'}<p class="warning">{t('hall-too-large')}</p>{/if}
      {#each seats as seat, at (at)}
        {const { who, phone, benched } = $derived(seat)}
        {const key = $derived(JSON.stringify(who))}
        <button
          class="seat"
          disabled={who === 'bot'}
          aria-expanded={chosen === key}
          onclick={() => (chosen = chosen === key ? undefined : key)}
        >
          <span>{seat.awaited ? '▸ ' : ''}<bdi>{seat.name}</bdi></span>
          <span class={['hint', presence(seat)]}>{t('hall-presence', { presence: presence(seat) })}</span>
        </button>
        {#if seat.other_sheet}<p class="warning">{t('hall-other-sheet', { table: seat.other_sheet })}</p>{/if}
        {#if chosen === key && who !== 'bot'}
          <div class="stack choices">
            {#if phone !== null || benched}
              <button onclick={() => act({ to: 'bench', who, on: !benched })}>
                {t(benched ? 'hall-unbench' : 'hall-bench')}
              </button>
            {/if}
            {#if phone !== null}
              <Rename
                name={seat.name}
                {phone}
                player={'player' in who ? who.player : null}
                ask={act}
                editPlayer={edit}
              />
              <button onclick={() => act({ to: 'disconnect', phone })}>{t('hall-forget')}</button>
            {/if}
            {#if 'player' in who}<button onclick={() => act({ to: 'remove', player: who.player })}>
                {t('hall-remove')}
              </button>{/if}
          </div>
        {/if}
      {/each}
    </section>
  {/each}
</div>

<style>
  .summaries {
    align-items: start;
    --least: 190px;
  }
  .panel {
    padding: 6px 8px;
  }
  h2 {
    font-size: 1em;
  }
  .seat {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    width: 100%;
    min-height: 26px;
    padding: 0 4px;
    text-align: left;
    border-color: transparent;
  }
  .seat:disabled {
    opacity: 1;
  }
  .away,
  .no-phone {
    font-weight: 700;
    color: var(--warn);
  }
  .arguing {
    color: var(--on-gold);
    background: var(--gold);
  }
  .choices {
    gap: 4px;
    margin: 4px 0;
  }
</style>
