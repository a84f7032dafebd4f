<!-- @component The menu: what belongs to the event as a whole, and not to one cue. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import type { Moment } from '../protocol';
  import { getSay } from '../wording/context';
  import { getApp } from './app';
  import BoardButton from './BoardButton.svelte';
  import Dialog from './Dialog.svelte';
  import Help from './help/Help.svelte';
  import LeaveButton from './LeaveButton.svelte';
  import type { Detour } from './navigation.svelte';
  import PhonesButton from './phones/PhonesButton.svelte';
  import ProjectionChoice from './ProjectionChoice.svelte';
  import SaveCopy from './SaveCopy.svelte';
  import Settings from './Settings.svelte';

  const HELP_PAGES: Record<Moment['is'] | Detour, string> = {
    names: '2-players.md',
    players: '2-players.md',
    print: '3-print.md',
    welcome: '4-on-the-day.md',
    practise: '4-on-the-day.md',
    collect: '4-on-the-day.md',
    game: '5-games.md',
    moves: '5-games.md',
    results: '5-games.md',
    talk: '6-talk.md',
    phones: '9-phones.md',
  };
  const { shell, latest, navigation, undoHistory } = getApp();
  const t = getSay();
  const title = $derived(latest.guidance.practice ? t('practice-event') : latest.view.settings.title || t('card-game'));
  let dialog = $state<'menu' | 'settings' | 'help'>();

  const onclose = (): void => (dialog = undefined);

  function redo(): void {
    onclose();
    void undoHistory.step('redo');
  }
</script>

<button name="menu" onclick={() => (dialog = 'menu')}>{t('menu')}</button>

{#if dialog === 'menu'}
  <Dialog {title} {onclose}>
    {#if shell.computer}<ProjectionChoice onchoose={onclose} />{/if}
    <div class="cards menu">
      <BoardButton onclick={onclose} />
      <button name="redo" disabled={!latest.guidance.redo} onclick={redo}><Icon name="redo" /> {t('redo')}</button>
      <button name="settings" onclick={() => (dialog = 'settings')}><Icon name="cog" /> {t('settings')}</button>
      <PhonesButton onclick={onclose} />
      <SaveCopy path={latest.event.path} />
      {#if shell.computer}
        <button name="help" onclick={() => (dialog = 'help')}><Icon name="help-circle" /> {t('help')}</button>
        <LeaveButton text={t('all-events')} />
      {/if}
    </div>
  </Dialog>
{:else if dialog === 'settings'}
  <Settings {onclose} />
{:else if dialog === 'help'}
  <Help page={HELP_PAGES[navigation.detour ?? latest.moment.is]} {onclose} />
{/if}

<style>
  .menu {
    --least: 220px;
  }
  .menu > :global(button) {
    min-height: 40px;
  }
</style>
