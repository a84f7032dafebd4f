<!-- @component The bar above every page of an event. On a narrow screen, all but Undo is behind a button. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import type { IconName } from '../design/icons';
  import { computerOf } from '../shell';
  import { getSay } from '../wording/context';
  import { getApp } from './app';
  import { isNarrow, isWide } from './device';
  import Help from './help/Help.svelte';
  import LeaveButton from './LeaveButton.svelte';
  import type { Page } from './navigation.svelte';
  import PhonesButton from './phones/PhonesButton.svelte';
  import Projected from './Projected.svelte';
  import SaveCopy from './SaveCopy.svelte';
  import Settings from './Settings.svelte';

  const { flip }: { flip: () => void } = $props();
  const { shell, latest, navigation, feedback, undoHistory } = getApp();
  const t = getSay();
  const HELP_PAGES: Record<Page, string> = {
    players: '2-players.md',
    print: '3-print.md',
    welcome: '4-on-the-day.md',
    practise: '4-on-the-day.md',
    collect: '4-on-the-day.md',
    play: '5-games.md',
    talk: '6-talk.md',
    phones: '9-phones.md',
  };
  const { undo, redo } = $derived(latest.guidance);
  let dialog = $state<'settings' | 'help'>();
  let showsMenu = $state(false);

  const onclose = (): void => (dialog = undefined);

  function closeMenu({ target }: MouseEvent): void {
    if (!(target as Element).closest('[name=menu], header label')) showsMenu = false;
  }
</script>

<svelte:window onclick={closeMenu} />

<header class="row bar">
  {#if shell.computer}<LeaveButton label={t('all-events')} text="‹ {isNarrow.current ? '' : t('all-events')}" />{/if}
  {#if isNarrow.current}<PhonesButton />{/if}
  <button name="undo" disabled={!undo} onclick={() => undoHistory.step('undo')}>
    <Icon name="undo" />
    {undo ? t('labelled', { label: t('undo'), text: t(`action-${undo}`) }) : t('undo')}
  </button>
  {#if isNarrow.current}
    <button name="menu" class="push" aria-expanded={showsMenu} onclick={() => (showsMenu = !showsMenu)}>
      {t('menu')}
    </button>
    {#if showsMenu}<div class="row bar menu">{@render more()}</div>{/if}
  {:else}
    {@render more()}
  {/if}
</header>

<!-- On a small laptop a tool's words are only a tooltip, which keeps the bar to one row. -->
{#snippet tool(name: string, icon: IconName, words: string, onclick: () => void, disabled = false)}
  <button {name} title={words} {disabled} {onclick}>
    <Icon name={icon} />
    <span class={{ unseen: !isWide.current && !isNarrow.current }}>{words}</span>
  </button>
{/snippet}

{#snippet more()}
  {@render tool('redo', 'redo', t('redo'), () => undoHistory.step('redo'), !redo)}
  <div class="projected">
    {#if shell.computer}<Projected />{/if}
  </div>
  <button onclick={flip} title={t('flip-hint')}>{t('flip')}</button>
  {#if shell.computer}
    <button onclick={() => feedback.report(computerOf(shell).openBoard())} title={t('open-board-hint')}>
      <Icon name="projector" />
      {t('open-board')}
    </button>
  {/if}
  <SaveCopy path={latest.event.path} />
  {@render tool('settings', 'cog', t('settings'), () => (dialog = 'settings'))}
  {#if shell.computer}{@render tool('help', 'help-circle', t('help'), () => (dialog = 'help'))}{/if}
{/snippet}

{#if dialog === 'settings'}
  <Settings {onclose} />
{:else if dialog === 'help'}
  <Help page={HELP_PAGES[navigation.page]} {onclose} />
{/if}

<style>
  header {
    flex-wrap: nowrap;
    white-space: nowrap;
  }
  header > :global(button) {
    flex: none;
  }
  header > [name='undo'] {
    flex: 0 1 auto;
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  header > .projected {
    margin: 0 6px 0 auto;
  }
  .menu {
    position: absolute;
    top: 100%;
    right: 0;
    z-index: 5;
    flex-direction: column;
    align-items: stretch;
    font-size: 1.1em;
    border-radius: 0 0 0 var(--radius);
    box-shadow: 0 4px 12px #0006;
  }
  @media (max-width: 799px) {
    header {
      position: relative;
      padding: 3px 6px;
      white-space: normal;
    }
  }
</style>
