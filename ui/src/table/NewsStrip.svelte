<!-- @component The newest news, which nothing covers, and the button for what came before it. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import { getSay } from '../wording/context';
  import { getTable } from './context';
  import { tell } from './news';
  import { latestNews, latestStep } from './view';

  let { showsRecap = $bindable() }: { showsRecap: boolean } = $props();
  const t = getSay();
  const { table } = $derived.by(getTable());
  const { view, names, recap } = $derived(table);
  const newest = $derived(latestNews(view).map((news) => tell(news, names, t)));
  // At a hand-over, where nobody is looking yet, the recap is open anyway.
  const hasEarlier = $derived(view.seat !== null && recap.some(({ step }) => step < latestStep(view)));
</script>

<div class="news">
  <p class="newest" role="status">{newest.join(' ')}</p>
  {#if hasEarlier || showsRecap}
    <button name="recap" aria-pressed={showsRecap} title={t('recap-title')} onclick={() => (showsRecap = !showsRecap)}>
      <Icon name="history" />
      {t('recap-button')}
    </button>
  {/if}
</div>

<style>
  .news {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 42px;
    padding: 0 0.2em 1px 0.5em;
    line-height: 1.15;
  }
  /* The button's width is left free on both sides, where there is room, so the words stay in the middle. */
  @container (min-width: 600px) {
    .news {
      display: grid;
      grid-template-columns: 4em 1fr 4em;
    }
    .newest {
      grid-column: 2;
    }
  }
  .newest {
    flex: 1;
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }
  button {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 40px;
    padding: 0 3px;
    font-size: max(11px, 0.8em);
    line-height: 1.1;
  }
  button[aria-pressed='false'],
  button[aria-pressed='false']:hover:enabled {
    background: #0b3520;
    border-color: #ffffff50;
  }
</style>
