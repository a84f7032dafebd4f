<!-- @component Everything that the room sees. It fills whatever box it is put in. -->
<script lang="ts">
  import QrCode from '../QrCode.svelte';
  import { asMinutes, secondsLeft, secondsUntil } from '../countdown';
  import Icon from '../design/Icon.svelte';
  import type { IconName } from '../design/icons';
  import TableBadge from '../design/TableBadge.svelte';
  import type { BoardScreen } from '../protocol';
  import { provideMessages } from '../wording/context';
  import Camp from './Camp.svelte';
  import TalkStep from './TalkStep.svelte';
  import Ways from './Ways.svelte';
  import WhoSitsWhere from './WhoSitsWhere.svelte';

  const { screen }: { screen: BoardScreen } = $props();
  const t = provideMessages(() => screen.messages);
  const view = $derived(screen.view);
  const seconds = $derived(secondsLeft(screen.clock));
  /** How long a bell that is rung by hand shows, in milliseconds. */
  const RINGING = 5000;
  const isRinging = $derived(screen.rung_at !== null && secondsUntil(screen.rung_at + RINGING) > 0);
  const showsMoves = $derived.by(() => {
    if (!view || view.talk) return false;
    return screen.panel === 'moves' || (screen.panel === 'auto' && view.moves_are_new);
  });

  /** The room is to change tables now. Moves stay marked for a while after that, for anyone who missed them. */
  const isMoving = $derived(screen.moment?.is === 'moves' || (showsMoves && seconds === null));

  const PICTURES: Record<'set-up' | 'practise' | 'collect' | 'play', IconName> = {
    'set-up': 'table-chair',
    practise: 'book-open-page-variant',
    collect: 'tray-arrow-down',
    play: 'message-off',
  };
  const notice = $derived.by(() => {
    if (!view?.tables.length || view.stage === 'talk') return undefined;
    return {
      words: t(view.stage === 'play' ? 'board-silence' : `board-${view.stage}`, screen),
      picture: PICTURES[view.stage],
    };
  });
</script>

<div class="frame">
  <div class="board always-light" lang={screen.messages.language}>
    <header class={{ ringing: seconds === 0 || isRinging }}>
      {#if isRinging}
        <span class="picture"><Icon name="bell" /></span>
      {:else if notice}
        <span class="picture"><Icon name={isMoving ? 'walk' : notice.picture} /></span>
      {/if}
      <div class="words">
        <h1>
          {t('card-game')}{view?.stage === 'play'
            ? ` · ${t('games-title', { game: view.game, games: screen.games })}`
            : ''}
        </h1>
        {#if notice && isMoving}
          <p class="notice">{t('board-moves')} <span class="reminder">{notice.words}</span></p>
        {:else if notice}
          <p class="notice">{notice.words}</p>
        {/if}
      </div>
      {#if seconds !== null}
        <p class="clock" role="timer">
          {#if screen.clock.is === 'paused'}<small>{t('board-paused')}</small>{/if}
          {seconds === 0 ? t('board-time-up') : asMinutes(seconds)}
        </p>
      {/if}
    </header>
    {#if screen.invitation}
      <div class="invitation">
        <QrCode link={screen.invitation} label={t('board-scan')} />
        <p>{t('board-scan')}</p>
      </div>
    {/if}
    <div class={['scene', { narrow: screen.invitation }]}>
      {#if view?.talk}
        <TalkStep talk={view.talk} ring={screen.ring} />
      {:else if view?.ways && view.stage === 'play' && (isMoving || view.game < screen.games)}
        <Ways ways={view.ways} {view} {isMoving} />
      {:else if view?.tables.length && screen.rings.length > 1}
        <Camp {view} panel={screen.panel} {showsMoves} />
      {:else if view?.tables.length}
        <WhoSitsWhere {view} panel={screen.panel} {showsMoves} />
      {:else}
        <div class="welcome">
          <p>{t('board-welcome')}</p>
          <div>
            {#each [1, 2, 3, 4, 5] as table (table)}<TableBadge {table} size={0.75} />{/each}
          </div>
        </div>
      {/if}
    </div>
  </div>
</div>

<style>
  /* A TV may have no container units, and there the board fills the window. */
  .frame {
    --type-size: min(4vh, 2.7vw);
    --invitation-width: min(36vw, 64vh);
    height: 100%;
  }
  @supports (container-type: size) {
    .frame {
      --type-size: min(4cqh, 2.7cqw);
      --invitation-width: min(36cqw, 64cqh);
      container-type: size;
    }
  }
  .board {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    font-size: var(--type-size);
    font-weight: 700;
    line-height: 1.18;
    background: var(--paper);
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.25em 0.6em;
    color: var(--on-felt);
    background: var(--felt);
  }
  .ringing {
    color: var(--on-gold);
    background: var(--gold);
  }
  .picture {
    display: flex;
    font-size: 1.7em;
  }
  header:not(.ringing) .picture {
    color: var(--gold);
  }
  .words {
    flex: 1;
  }
  h1 {
    font-size: 0.8em;
  }
  .reminder {
    margin-left: 0.6em;
    font-size: 0.65em;
    font-weight: 400;
  }
  .notice {
    font-size: 1.35em;
    font-weight: 700;
  }
  .clock {
    font-size: 2.6em;
    font-weight: 700;
    line-height: 1;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  small {
    font-size: 0.3em;
  }
  .scene {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
    padding: 0.45em 0.6em;
  }
  .invitation {
    --code-width: 100%;
    position: absolute;
    top: 50%;
    right: 0;
    width: var(--invitation-width);
    font-size: 1.3em;
    text-align: center;
    transform: translateY(-45%);
  }
  .narrow {
    margin-right: var(--invitation-width);
  }
  .welcome {
    margin: auto;
    font-size: 4em;
    text-align: center;
    color: var(--accent);
  }
  .welcome div {
    display: flex;
    justify-content: center;
    gap: 0.12em;
    margin-top: 0.2em;
  }
</style>
