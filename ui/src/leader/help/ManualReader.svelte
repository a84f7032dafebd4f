<script lang="ts">
  import { getSay } from '../../wording/context';
  import { isNarrow } from '../device';
  import type { ManualPage } from '../../manual';

  const { pages, first }: { pages: ManualPage[]; first?: string } = $props();
  const t = getSay();
  let chosen = $state<string>();
  const page = $derived(pages.find(({ name }) => name === (chosen ?? first)) ?? pages[0]);

  /** Turns to another page when a link is clicked. The build has made each such link a button. */
  function followLinks(article: HTMLElement): void {
    article.onclick = ({ target }) => {
      const link = (target as Element).closest<HTMLElement>('[data-page]');
      if (link) chosen = link.dataset.page;
    };
  }
</script>

<div class="manual">
  {#if isNarrow.current}
    <select
      aria-label={t('help-pages')}
      value={page?.name}
      onchange={({ currentTarget }) => (chosen = currentTarget.value)}
    >
      {#each pages as { name, title } (name)}<option value={name}>{title}</option>{/each}
    </select>
  {:else}
    <nav aria-label={t('help-pages')}>
      {#each pages as { name, title } (name)}
        <button {name} aria-current={name === page?.name ? 'page' : undefined} onclick={() => (chosen = name)}>
          {title}
        </button>
      {/each}
    </nav>
  {/if}
  {#key page}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- It is the project's own text, built in. -->
    <article tabindex="0" {@attach followLinks}>{@html page?.html}</article>
  {/key}
</div>

<style>
  .manual {
    display: flex;
    flex: 1;
    gap: 12px;
    min-height: 0;
  }
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 2px;
    width: 220px;
    overflow: auto;
  }
  nav button {
    flex: none;
    text-align: start;
    background: none;
    border-color: transparent;
    outline-offset: -3px;
  }
  nav [aria-current] {
    font-weight: 700;
    color: var(--accent);
    background: var(--accent-light);
  }
  article {
    flex: 1;
    padding: 8px 20px 20px;
    overflow: auto;
    font-size: 1.07em;
    line-height: 1.45;
    background: var(--card);
    border-radius: var(--radius);
  }
  article :global {
    > * {
      max-width: 44em;
      margin-top: 0.7em;
    }
    h3,
    h4 {
      margin-bottom: 0;
      color: var(--accent);
    }
    h3 {
      font-size: 1.5em;
    }
    h4 {
      margin-top: 1.1em;
      font-size: 1.15em;
    }
    li {
      margin: 0.3em 0 0 1.5em;
    }
    ul {
      list-style: disc;
    }
    ol {
      list-style: decimal;
    }
    table {
      border-collapse: collapse;
    }
    th,
    td {
      padding: 4px 10px 4px 0;
      text-align: start;
      vertical-align: top;
      border-bottom: 1px solid var(--line);
    }
    img {
      max-width: 100%;
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }
    code {
      font: inherit;
      font-weight: 700;
    }
    button {
      min-height: 0;
      text-align: start;
      padding: 0;
      text-decoration: underline;
      color: var(--blue);
      background: none;
      border: 0;
    }
  }
  @media (max-width: 799px) {
    .manual {
      flex-direction: column;
      flex-shrink: 1 !important;
    }
    article {
      padding-inline: 10px;
      overflow-wrap: anywhere;
    }
  }
</style>
