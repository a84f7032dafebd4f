<!-- @component The one clock and the one pause of a tournament on phones. They stand under the bar of every page. -->
<script lang="ts">
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Clock from '../evening/Clock.svelte';

  const { latest, navigation } = getApp();
  const t = getSay();
  const { room } = $derived(latest.screen);
  const holdUp = $derived.by(() => {
    if (room?.paused) return t('hall-paused');
    // The phones' own page says this beside the button that goes on.
    if (room?.notice === 'game-is-over' && navigation.detour !== 'phones') return t('hall-notice-game-is-over');
    return room?.notice === 'deserted' ? t('hall-deserted') : '';
  });
</script>

<section class={['row room-clock', { held: holdUp }]} aria-label={t('page-phones')}>
  <Clock showsTime />
  <b role="status">{holdUp}</b>
</section>

<style>
  section {
    flex: none;
    gap: 4px 6px;
    padding: 4px 12px;
    background: var(--card);
    border-bottom: 1px solid var(--line);
  }
  .held {
    background: var(--warn-light);
  }
  section > :global([role='timer']) {
    flex: none;
    min-width: 2.4em;
    font-size: 1.3em;
  }
</style>
