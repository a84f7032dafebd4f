<!-- @component A player's phone, from asking to join until the games are over. -->
<script lang="ts">
  import TableBadge from '../../design/TableBadge.svelte';
  import Learn from '../../games/Learn.svelte';
  import { onChange } from '../../on-change.svelte';
  import type { SeatScreen } from '../../protocol';
  import { hasBeen, noteAs, Tips } from '../../table/first-game';
  import { shortNames } from '../../table/names';
  import { getSay } from '../../wording/context';
  import { getConnection } from '../connection.svelte';
  import Join from './Join.svelte';
  import KeepAwake from './KeepAwake.svelte';
  import Playing from './Playing.svelte';
  import StayOnBack from './StayOnBack.svelte';

  const { screen }: { screen: SeatScreen } = $props();
  const connection = getConnection();
  const t = getSay();
  const { scene, name, table, paused } = $derived(screen);
  const sheet = $derived(scene.is === 'playing' || scene.is === 'waiting' ? scene.sheet : null);
  const ownName = $derived(scene.is === 'playing' ? shortNames(scene.table.names)[scene.table.view.seat ?? 0] : name);
  const isAwaited = $derived(scene.is === 'playing' && scene.deadline !== null && !scene.table.view.race);
  const isInGame = $derived(!['joining', 'closed', 'over'].includes(scene.is));
  let reading = $state(false);

  const cardGame = $derived(scene.is === 'playing' ? scene.table.view.scene.game : null);
  const isOver = $derived(scene.is === 'playing' && scene.table.view.places !== null);
  let tips = $state.raw<Tips>();
  onChange(
    () => scene.is === 'playing' && scene.serial,
    () => (tips = cardGame && !hasBeen('played', cardGame) ? new Tips() : undefined),
  );
  $effect(() => {
    if (cardGame && isOver) noteAs('played', cardGame);
  });

  onChange(
    () => sheet === null,
    () => (reading = false),
  );
  // A turn waits for somebody who has the sheet open. The laptop is told again with each deal and each connection.
  onChange(
    () => scene.is === 'playing' && sheet && `${reading} ${scene.serial} ${connection.arrivals} ${paused}`,
    (isInPlay) => isInPlay && connection.ask({ ask: 'look', open: reading }),
  );
</script>

{#if isInGame}<KeepAwake /><StayOnBack />{/if}
<header class="row bar">
  <h1>
    {#if table}{t('table', { table })}{:else}{scene.is === 'playing' || scene.is === 'reading'
        ? t('card-game')
        : 'Tablehop'}{/if}
    {#if table && scene.is === 'playing'}· {scene.game ? t('game', scene) : t('seat-practice')}{/if}
  </h1>
  {#if sheet}
    <button class="push" name="sheet" onclick={() => (reading = !reading)}>
      {t(reading ? 'lets-play' : 'how-to-play')}
    </button>
  {:else if name}
    <bdi class="push">{ownName}</bdi>
  {/if}
</header>
{#if paused}<p class="warning" role="alert">{t('seat-paused')}</p>{/if}

{#if scene.is === 'joining' || scene.is === 'asking'}
  <Join {scene} {name} />
{:else if scene.is === 'reading'}
  <!-- In the tournament the sheet cannot be skipped, as everything rests on having learnt it. -->
  <Learn
    sheet={scene.sheet}
    closing={t('seat-read')}
    leaving={table ? undefined : t('learn-skip')}
    ondone={() => connection.ask({ ask: 'read' })}
  />
{:else if sheet && reading}
  {#if isAwaited}<p class="warning" role="alert">{t('seat-your-turn')}</p>{/if}
  <Learn {sheet} closing={t('lets-play')} leaving={t('learn-skip')} ondone={() => (reading = false)} />
{:else if scene.is === 'playing'}
  {#key scene.serial}<Playing {scene} {tips} />{/key}
{:else if scene.is === 'moving'}
  <main class="alone">
    {#if table}<TableBadge {table} size={7} />{/if}
    <h2>{t(scene.changes_table ? 'seat-move' : 'seat-stay', { table })}</h2>
    {#if scene.tie}<p>{t('seat-tie')}</p>{/if}
  </main>
{:else if scene.is === 'waiting'}
  <main class="alone">
    {#if table}<TableBadge {table} size={7} />
      <h2>{t('seat-at', { table })}</h2>{/if}
    <p>{t(`seat-until-${scene.until}`)}</p>
  </main>
{:else}
  <main class="alone">
    <p>{t(`seat-${scene.is}`)}</p>
  </main>
{/if}

<style>
  header {
    flex-wrap: nowrap;
    min-height: 44px;
    padding-block: 2px;
  }
  header button {
    flex: none;
    min-height: 40px;
  }
  header h1 {
    margin: 0;
    font-size: 1.05em;
  }
  header bdi {
    max-width: 45%;
    line-height: 1.1;
  }
</style>
