<!-- @component The meeting's steps. On a narrow screen they are icons, and only the current one has its name. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import type { IconName } from '../design/icons';
  import { getSay } from '../wording/context';
  import { getApp } from './app';
  import { isNarrow } from './device';
  import type { Page } from './navigation.svelte';
  import PhonesButton from './phones/PhonesButton.svelte';

  const { latest, navigation } = getApp();
  const t = getSay();
  const ICONS: Record<Page, IconName> = {
    players: 'account-group',
    print: 'printer',
    welcome: 'table-chair',
    practise: 'book-open-page-variant',
    collect: 'tray-arrow-down',
    play: 'cards',
    talk: 'forum',
    phones: 'cellphone',
  };
</script>

<nav class="row">
  {#each navigation.steps as page, index (page)}
    <button
      name={page}
      aria-label="{index + 1} {t(`page-${page}`)}"
      aria-current={navigation.page === page ? 'step' : undefined}
      disabled={!navigation.isReachable(page)}
      onclick={() => navigation.go(page)}
    >
      <span class="number">
        {#if isNarrow.current}<Icon name={ICONS[page]} />{:else}{index + 1}{/if}
      </span>
      <span class="name">{t(`page-${page}`)}</span>
    </button>
  {/each}
  {#if !isNarrow.current}<PhonesButton />{/if}
  <h1 class="hint push">
    <bdi>{latest.guidance.practice ? t('practice-event') : latest.view.settings.title || t('card-game')}</bdi>
  </h1>
</nav>

<style>
  nav {
    flex-wrap: nowrap;
    gap: 0;
    padding: 0 12px;
    background: var(--card);
    border-bottom: 1px solid var(--line);
  }
  nav :global(button) {
    padding: 5px 9px 2px;
    white-space: nowrap;
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    outline-offset: -3px;
  }
  nav :global([aria-current]) {
    font-weight: 700;
    color: var(--accent);
    border-color: var(--accent);
  }
  nav :global([name='phones']) {
    margin: 0 10px;
    box-shadow: -1px 0 var(--line);
  }
  .number {
    display: inline-block;
    width: 24px;
    font-weight: 700;
    line-height: 24px;
    color: var(--accent);
    background: var(--accent-light);
    border-radius: 50%;
  }
  [aria-current] .number {
    color: var(--on-gold);
    background: var(--gold);
  }
  h1 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (max-width: 799px) {
    nav {
      padding: 0;
    }
    nav button {
      flex: 1 0 44px;
      padding-inline: 0;
    }
    nav [aria-current] {
      flex: 3 1 90px;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .number {
      width: 32px;
      line-height: 32px;
    }
    h1,
    [aria-current] .number,
    :not([aria-current]) > .name {
      display: none;
    }
  }
</style>
