<!-- @component The players' phones, for the leader: on the laptop, and on their own phone. -->
<script lang="ts">
  import ConfirmButton from '../ConfirmButton.svelte';
  import type { Command, RoomRequest, RoomView, Mode, PlayerId, Stage } from '../protocol';
  import StoredCheckbox from '../StoredCheckbox.svelte';
  import StoredSelect from '../StoredSelect.svelte';
  import { getSay } from '../wording/context';
  import { refused } from '../wording/phrases';
  import Admission from './Admission.svelte';
  import OneTable from './OneTable.svelte';
  import Rename from './Rename.svelte';
  import TableSummaries from './TableSummaries.svelte';

  interface Props {
    room: RoomView;
    ask: (request: RoomRequest) => unknown;
    lead: (command: Command) => unknown;
    editPlayer: (id: PlayerId) => void;
  }

  const { room, ask, lead, editPlayer }: Props = $props();
  const t = getSay();
  const { mode, progress } = $derived(room);
  const stage = $derived(progress?.stage);
  const MODES: Mode[] = ['paper', 'tournament', 'table'];
  const NEXT: Partial<Record<Stage, 'practise' | 'play'>> = { 'set-up': 'practise', practise: 'play', collect: 'play' };
  const next = $derived(stage && NEXT[stage]);
  const isEarly = $derived(stage === 'practise' && room.tables.some(({ doing }) => doing !== 'ready'));
  const isPlaying = $derived(room.tables.some(({ doing }) => doing === 'playing' || doing === 'arguing'));
  const isLearning = $derived(mode === 'table' && room.tables.some(({ doing }) => doing === 'reading'));

  /** Sets the number of games. Anything unreadable is sent as zero, whose refusal states the range. */
  function plan(input: HTMLInputElement): void {
    ask({ to: 'games', count: /^\d{1,6}$/.test(input.value) ? Number(input.value) : 0 });
  }
</script>

{#if progress}
  <label class="mode">
    <b>{t('hall-mode')}</b>
    <StoredSelect name="mode" value={mode} save={(mode) => ask({ to: 'mode', mode })}>
      {#each MODES as value (value)}<option {value}>{t('hall-mode-name', { mode: value })}</option>{/each}
    </StoredSelect>
  </label>
{/if}
{#if room.trouble}<p class="error" role="alert">{refused(room.trouble, t)}</p>{/if}
{#if room.notice}
  <div class="warning row" role="alert">
    <p>{t(`hall-notice-${room.notice}`)}</p>
    {#if room.notice === 'game-is-over' && progress}
      {const { game, games_planned } = $derived(progress)}
      {#if game < games_planned}
        <button name="go-on" class="primary" onclick={() => lead({ do: 'rotate', game, partial: true, ways: [] })}>
          {t('next-moves')}
        </button>
      {:else}
        <button name="go-on" class="primary" onclick={() => lead({ do: 'finish' })}>{t('next-talk')}</button>
      {/if}
    {/if}
  </div>
{/if}
<p class="hint">{t('hall-mode-hint', { mode })}</p>

{#if room.pairing_codes.length}
  <section class="warning row">
    <p>{t('pairing-asking')}</p>
    {#each room.pairing_codes as code (code)}
      <button name="pair" onclick={() => ask({ to: 'pair', code })}>
        {t('pairing-accept', { code: String(code) })}
      </button>
    {/each}
  </section>
{/if}

{#if mode !== 'paper'}
  {#if room.awaiting_admission.length}<Admission guests={room.awaiting_admission} {ask} />{/if}
  {#if room.unseated.length}
    <section class="panel">
      <h2>{t('hall-standing')}</h2>
      {#each room.unseated as { phone, name, player } (phone)}
        <div class="row">
          <bdi>{name}</bdi>
          <Rename {name} {phone} {player} {ask} {editPlayer} />
          <button aria-label="{t('hall-send-away')}: {name}" onclick={() => ask({ to: 'disconnect', phone })}>✕</button>
        </div>
      {/each}
    </section>
  {/if}

  <div class="row">
    {#if mode === 'tournament' && progress && progress.stage !== 'talk'}
      {const { game, games_planned: games } = $derived(progress)}
      {#if next}
        <ConfirmButton
          label={t(`hall-start-${next}`)}
          warning={isEarly ? t('hall-unready') : undefined}
          look="primary"
          act={() => lead({ do: 'go-to', stage: next, anyway: true })}
        />
      {:else}
        <b>{t('games-title', { game, games: Math.max(game, games) })}</b>
      {/if}
      <label>
        {t('hall-games')}
        <input type="number" name="games" min="1" value={games} onchange={({ currentTarget }) => plan(currentTarget)} />
      </label>
      <label>
        <StoredCheckbox checked={room.doodles} save={(on) => ask({ to: 'doodles', on })} />
        {t('hall-doodles')}
      </label>
    {/if}
    {#if isLearning}<button name="start" onclick={() => ask({ to: 'start' })}>{t('hall-start')}</button>{/if}
    <!-- While a tournament is played, its pause is under the bar of every page. -->
    {#if mode === 'table' ? isPlaying || room.paused : room.paused && stage !== 'practise' && stage !== 'play'}
      <button name="pause" aria-pressed={room.paused} onclick={() => ask({ to: 'pause', on: !room.paused })}>
        {t(room.paused ? 'clock-resume' : 'hall-pause')}
      </button>
    {/if}
    {#if room.can_play_on}<button name="play-on" onclick={() => ask({ to: 'play-on' })}>
        {t('hall-play-on')}
      </button>{/if}
    {#if (isPlaying && (mode === 'table' || stage === 'play')) || isLearning}
      <ConfirmButton
        label={t('hall-call-time')}
        warning={t('hall-call-time-warning')}
        act={() => ask({ to: 'call-time' })}
      />
    {/if}
  </div>
  <TableSummaries tables={room.tables} {ask} {editPlayer} />
  {#if room.choice}<div hidden={isPlaying || isLearning}><OneTable {room} choice={room.choice} {ask} /></div>{/if}
{/if}

<style>
  .mode {
    flex-wrap: wrap;
  }
  .warning > p {
    flex: 1 1 16em;
  }
  h2 {
    font-size: 1em;
  }
  section bdi {
    flex: 1;
  }
  section .row {
    margin-top: 4px;
  }
</style>
