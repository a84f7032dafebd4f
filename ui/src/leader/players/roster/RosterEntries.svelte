<!-- @component A roster's players as they will be added, and below them whatever was skipped. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { RosterEntry } from '../../../protocol';
  import { getSay } from '../../../wording/context';
  import { getApp } from '../../app';
  import type { RosterReading, RosterReply, RowQuestion } from './reading.svelte';
  import RosterRow from './RosterRow.svelte';

  const { reply, roster }: { reply: RosterReply; roster: RosterReading } = $props();
  const { latest } = getApp();
  const t = getSay();
  let showsUnused = $state(false);
  let list: HTMLElement;
  let lastShown: HTMLElement | undefined;

  /** Where an entry is listed. One that is in doubt, or that the leader has just skipped, stays among the players. */
  function placeOf({ meaning, questions }: RosterEntry): 'players' | 'skipped' | 'unused' {
    if (questions.length) return 'players';
    if (meaning.is === 'heading') return 'unused';
    if (meaning.is !== 'skipped' || meaning.why === 'by-hand') return 'players';
    return meaning.why === 'other-column' ? 'unused' : 'skipped';
  }

  const listedIn = (place: ReturnType<typeof placeOf>): RosterEntry[] =>
    reply.entries.filter((entry) => placeOf(entry) === place);
  const skipped = $derived(listedIn('skipped'));
  const unused = $derived(listedIn('unused'));

  /** Scrolls to a row that this question is about, and focuses it. Asked again, it goes on to the next. */
  export function show(question: RowQuestion): void {
    const rows = [...list.querySelectorAll<HTMLElement>(`[data-questions~="${question}"]`)];
    const row = rows[(rows.findIndex((row) => row === lastShown) + 1) % rows.length];
    lastShown = row;
    row?.scrollIntoView({ block: 'center' });
    row?.focus();
  }

  /** Scrolls the list, and nothing around it, until the first row in doubt is in view. */
  function revealFirstDoubt(): void {
    const row = list.querySelector<HTMLElement>('.doubted');
    if (row && row.offsetTop + row.offsetHeight > list.clientHeight) list.scrollTop = row.offsetTop - row.offsetHeight;
  }

  async function addPerson(): Promise<void> {
    await roster.edit({ do: 'add-person' });
    await tick();
    [...list.querySelectorAll<HTMLElement>('input.first')].at(-1)?.focus();
  }

  // A dialog has no size until it is shown.
  $effect(() => void tick().then(revealFirstDoubt));
</script>

{#snippet rows(entries: RosterEntry[])}
  {#each entries as entry (entry.key)}<RosterRow {entry} {reply} {roster} />{/each}
{/snippet}

<ul class="panel roster" bind:this={list}>
  <li class="hint titles" aria-hidden="true">
    {#each ['first', 'last', 'group'] as const as part (part)}<span class={part}>
        {t(`person-${part}`, latest.view.settings)}
      </span>{/each}
  </li>
  {@render rows(listedIn('players'))}
  {#if skipped.length}<li class="whole"><b>{t('roster-skipped', { count: skipped.length })}</b></li>{/if}
  {@render rows(skipped)}
  {#if unused.length}
    <li class="whole">
      <label><input type="checkbox" bind:checked={showsUnused} /> {t('roster-unused', { count: unused.length })}</label>
    </li>
  {/if}
  {#if showsUnused}{@render rows(unused)}{/if}
</ul>
<div class="row">
  <button name="add-person" onclick={addPerson}>{t('roster-add-person')}</button>
  {#if reply.reading.players.some(({ last }) => last)}
    <button name="swap-read" onclick={() => roster.edit({ do: 'swap-names' })}>{t('roster-swap')}</button>
  {/if}
</div>

<style>
  ul {
    position: relative;
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: auto repeat(3, minmax(0, 1fr)) auto auto;
    align-content: start;
    gap: 0 6px;
    min-height: 10em;
    margin: 0;
    padding: 6px 2px;
    overflow: auto;
    list-style: none;
  }
  .titles {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }
  .titles span {
    padding-left: 10px;
  }
  .first {
    grid-column: 2;
  }
  .whole {
    grid-column: 1 / -1;
    padding: 10px 10px 2px;
  }
  @media (max-width: 799px) {
    ul {
      flex: none;
      grid-template-columns: auto repeat(2, minmax(0, 1fr)) auto;
    }
    .group {
      display: none;
    }
  }
</style>
