<!-- @component The bar over a game on the laptop. On a phone, what is seldom needed is under More. -->
<script lang="ts">
  import { isNarrow } from '../device';
  import Dialog from '../Dialog.svelte';
  import type { LastGame } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getLocalGame } from './local-game.svelte';

  interface Props {
    last: LastGame;
    /** Opens the rules, where there are any to read. */
    onread?: () => void;
  }

  const { last, onread }: Props = $props();
  const localGame = getLocalGame();
  const t = getSay();
  let dialog = $state<'more' | 'call-time' | null>(null);

  function closed(which: typeof dialog): void {
    if (dialog === which) dialog = null;
  }
</script>

{#snippet seldomNeeded()}
  <label><input type="checkbox" bind:checked={localGame.hasFastBots} /> {t('play-fast')}</label>
  {#if !last.over && !last.lesson}
    <button name="call-time" onclick={() => (dialog = 'call-time')}>{t('play-call-time')}</button>
  {/if}
{/snippet}

<header class="row bar">
  <button name="games" onclick={() => localGame.ask({ to: 'choose' })}>‹ {t('play-games')}</button>
  <h1>{t('card-game')}{last.lesson ? ` · ${t('table', { table: last.lesson === 'moved' ? 2 : 1 })}` : ''}</h1>
  {#if !isNarrow.current}{@render seldomNeeded()}{/if}
  {#if onread}<button name="sheet" onclick={onread}>{t('how-to-play')}</button>{/if}
  {#if isNarrow.current}<button name="more" onclick={() => (dialog = 'more')}>{t('more')}</button>{/if}
</header>
{#if dialog === 'more'}
  <Dialog title={t('more')} onclose={() => closed('more')}>{@render seldomNeeded()}</Dialog>
{:else if dialog === 'call-time'}
  <Dialog title={t('play-call-time')} onclose={() => closed('call-time')}>
    <p>{t('play-call-time-warning')}</p>
    {#snippet actions()}
      <button class="primary" onclick={() => localGame.callTime().then(() => closed('call-time'))}>
        {t('play-call-time')}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  header {
    flex-wrap: nowrap;
  }
  header > :is(button, label) {
    flex: none;
  }
  header h1 {
    flex: 1;
    min-width: 0;
    line-height: 1.05;
  }
  @media (max-width: 799px) {
    header {
      gap: 4px;
      padding: 1px 4px;
    }
    header h1 {
      margin: 0 2px;
      font-size: 0.95em;
    }
    header > button {
      padding-inline: 8px;
    }
  }
</style>
