<!-- @component What has happened since somebody's last turn, with the cards that were shown. -->
<script lang="ts">
  import type { Card, News } from '../protocol';
  import { getSay } from '../wording/context';
  import { getTable } from './context';
  import { tell } from './news';

  const t = getSay();
  const { table, Face } = $derived.by(getTable());

  /** Scrolls a long recap to its end. The line that is cut off at the top then shows that there is more. */
  function showNewest(section: HTMLElement): void {
    if (table.recap.length) section.scrollTop = section.scrollHeight;
  }

  function shownCards(news: News): { card: Card; hasWon?: boolean }[] {
    if ('trick' in news) {
      return news.trick.map(({ seat, card }) => ({ card, hasWon: news.code === 'took' && news.seat === seat }));
    }
    if (news.code === 'called') return news.cards.map((card) => ({ card }));
    return news.code === 'declared' ? news.set.map((card) => ({ card })) : [];
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and holds nothing else to focus) -->
<section class="recap" tabindex="0" aria-label={t('recap-title')} {@attach showNewest}>
  <h2>{t('recap-title')}</h2>
  <ol>
    {#each table.recap as { news }, at (at)}
      <li>
        <span>{tell(news, table.names, t)}</span>
        <span class="shown">
          {#each shownCards(news) as { card, hasWon }, position (position)}
            <span class={{ won: hasWon }}><Face {card} isSmall /></span>
          {/each}
        </span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    --card-width: max(26px, 1.9em);
    max-height: 100%;
    padding: 0 0.7em 0.4em;
    overflow: hidden auto;
    line-height: 1.2;
    text-align: left;
    overflow-wrap: anywhere;
    color: var(--ink);
    background: var(--paper);
    border-radius: 10px;
  }
  h2 {
    position: sticky;
    top: 0;
    padding-top: 0.4em;
    background: var(--paper);
    font-size: 0.9em;
    color: var(--accent);
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 3px 1em;
    padding: 0.25em 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .shown {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .won {
    border-radius: 3px;
    box-shadow: 0 0 0 3px var(--warn-edge);
  }
</style>
