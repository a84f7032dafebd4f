<!-- @component Each line of a roster with what it was taken for, and the buttons that say otherwise. -->
<script lang="ts">
  import type { Fix, FoundPlayer, Meaning, RosterEntry } from '../../protocol';
  import { getSay } from '../../wording/context';

  interface Props {
    entries: RosterEntry[];
    players: FoundPlayer[];
    /** For each player, whether they are on the list already. */
    known: boolean[];
    onfix: (entry: number, fix: Fix) => void;
  }

  const CHOICES = [
    { fix: 'player', meaning: 'player' },
    { fix: 'group', meaning: 'group' },
    { fix: 'nothing', meaning: 'skipped' },
  ] as const;

  const { entries, players, known, onfix }: Props = $props();
  const t = getSay();
  let showsUnused = $state(false);
  const isUnused = (meaning: Meaning): boolean =>
    meaning.is === 'heading' || (meaning.is === 'skipped' && meaning.why === 'other-column');
  const unused = $derived(entries.filter(({ meaning }) => isUnused(meaning)).length);
  const wordsOf = (name: string): string[] => name.split(' ').filter(Boolean);
  let list: HTMLElement;

  /** Scrolls to the first line that this doubt is about, and focuses it. */
  export function showFirst(doubt: number): void {
    const line = list.querySelector<HTMLElement>(`[data-doubts~="${doubt}"]`);
    line?.scrollIntoView({ block: 'center' });
    line?.focus();
  }
</script>

{#snippet moveWord(entry: number, to: 'first' | 'last', word: string | undefined, firstWords: number)}
  {const label = $derived(t(`roster-to-${to}`, { word: word ?? '' }))}
  <button
    class="quiet arrow"
    name="to-{to}"
    title={label}
    aria-label={label}
    disabled={!word}
    onclick={() => onfix(entry, { 'first-words': firstWords })}
  >
    {to === 'first' ? '‹' : '›'}
  </button>
{/snippet}

<ul class="panel" bind:this={list}>
  <li class="hint titles" aria-hidden="true">
    {#each ['first', 'last', 'group'] as const as field (field)}<span class={field}>{t(`person-${field}`)}</span>{/each}
  </li>
  {#each entries as { line, text, meaning, player, doubts }, entry (entry)}
    {const found = $derived(players[player ?? -1])}
    {#if showsUnused || !isUnused(meaning) || doubts.length}
      <li
        class={[`is-${meaning.is}`, { doubted: doubts.length }]}
        data-line={line}
        data-doubts={doubts.join(' ')}
        tabindex="-1"
      >
        {#if found}
          {const first = $derived(wordsOf(found.first))}
          <bdi class="first">{found.first}</bdi>
          <span class="arrows">
            {@render moveWord(entry, 'first', wordsOf(found.last)[0], first.length + 1)}
            {@render moveWord(entry, 'last', first.slice(1).at(-1), first.length - 1)}
          </span>
          <bdi class="last">{found.last}</bdi>
          <span class="group">
            <bdi>{found.group}</bdi>{found.group && found.age !== null ? ', ' : ''}{found.age}
            {#if known[player ?? -1]}<span class="badge">{t('roster-known')}</span>{/if}
          </span>
        {:else}
          <bdi class="text">{text}</bdi>
          <span class="group hint">
            {#if meaning.is === 'skipped'}
              {t('labelled', { label: t('roster-line', { line }), text: t(`skipped-${meaning.why}`) })}
            {/if}
          </span>
        {/if}
        <span class="choices" role="group" aria-label={text}>
          {#each CHOICES as choice (choice.fix)}
            <button
              name={choice.fix}
              aria-pressed={meaning.is === choice.meaning}
              onclick={() => onfix(entry, choice.fix)}
            >
              {t(`roster-as-${choice.fix}`)}
            </button>
          {/each}
        </span>
      </li>
    {/if}
  {/each}
</ul>
{#if unused}
  <label><input type="checkbox" bind:checked={showsUnused} /> {t('roster-unused', { count: unused })}</label>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1.3fr) minmax(0, 1.5fr) auto;
    gap: 0 8px;
    margin: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding: 2px 4px 2px 8px;
    overflow-wrap: anywhere;
  }
  bdi {
    text-align: left;
  }
  .last {
    grid-column: 3;
  }
  .text {
    grid-column: 1 / 4;
  }
  .is-skipped {
    background: var(--warn-light);
  }
  .doubted {
    background: var(--warn-light);
    box-shadow: inset 4px 0 var(--warn-edge);
  }
  .is-group .text {
    font-weight: 700;
  }
  .arrows,
  .choices {
    display: flex;
    gap: 2px;
  }
  button {
    padding-block: 2px;
  }
  @media (max-width: 799px) {
    ul {
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      padding: 0;
    }
    li {
      padding-bottom: 8px;
      border-bottom: 1px solid var(--line);
    }
    .group,
    .choices {
      grid-column: 1 / -1;
    }
    .choices button {
      flex: 1;
    }
    .titles .group {
      display: none;
    }
  }
</style>
