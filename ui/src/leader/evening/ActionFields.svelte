<!-- @component The actions that the group agrees on, a row each, and an empty row for the next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { AgreedAction } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Field from '../Field.svelte';

  const { actions, title }: { actions: AgreedAction[]; title: string } = $props();
  const { typedFields } = getApp();
  const t = getSay();

  const isSaved = (id: number): boolean => actions.some((action) => action.id === id);
  /** An id that no other leader's screen will draw at the same time. */
  const newId = (): number => Math.floor(Math.random() * 2 ** 32);
  const typedIds = $derived(typedFields.ids.flatMap((id) => (id[0] === 'action' ? [id[2]] : [])));
  const isBegun = (id: number): boolean => isSaved(id) || typedIds.includes(id);
  /** The rows that are not saved yet. One that was half typed, or refused, comes back. */
  let unsaved = $state.raw(untrack(() => [...typedIds, newId()]));
  const ids = $derived([...new Set([...actions.map(({ id }) => id), ...unsaved])]);

  // The last row is always an empty one.
  $effect(() => {
    const rows = unsaved.filter((id) => !isSaved(id));
    const last = rows.at(-1);
    if (last === undefined || isBegun(last)) unsaved = [...rows, newId()];
    else if (rows.length < unsaved.length) unsaved = rows;
  });

  function enterNextRow(row: HTMLElement): void {
    row.addEventListener('keydown', ({ key, isComposing }) => {
      if (key === 'Enter' && !isComposing) row.nextElementSibling?.querySelector('input')?.focus();
    });
  }
</script>

{#snippet field(name: 'what' | 'owner' | 'due', id: number)}
  {const label = $derived(t(`agreed-${name}`))}
  {const saved = $derived(actions.find((action) => action.id === id)?.[name] ?? null)}
  <Field isBare kind="text" id={['action', name, id]} {label} placeholder={label} {saved} />
{/snippet}

<fieldset>
  <legend>{title}</legend>
  {#each ids as id (id)}
    <div class="action" {@attach enterNextRow}>
      {@render field('what', id)}
      {#if isBegun(id)}
        {@render field('owner', id)}
        {@render field('due', id)}
      {/if}
    </div>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: 4px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 2px;
    font-weight: 700;
  }
  .action {
    display: grid;
    grid-template-columns: 3fr 1fr 1fr;
    gap: 4px;
  }
  .action :global(input) {
    width: 100%;
    min-width: 0;
  }
  .action :global(.error) {
    grid-column: 1 / -1;
    order: 1;
  }
  @media (max-width: 599px) {
    .action {
      grid-template-columns: 1fr 1fr;
      margin-bottom: 6px;
    }
    .action :global(input:first-child) {
      grid-column: 1 / -1;
    }
  }
</style>
