<!-- @component The actions that the group agrees on, a row each, and an empty row for the next. -->
<script lang="ts">
  import type { AgreedAction } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Field from '../Field.svelte';

  const { actions }: { actions: AgreedAction[] } = $props();
  const { typedFields } = getApp();
  const t = getSay();

  const isSaved = (id: number): boolean => actions.some((action) => action.id === id);
  /** An id that no other leader's screen will draw at the same time. */
  const newId = (): number => Math.floor(Math.random() * 2 ** 32);
  /** The id that the empty row's action will have. One that is half typed, or was refused, keeps its own. */
  let nextId = $state(
    typedFields.ids.flatMap((id) => (id[0] === 'action' && !isSaved(id[2]) ? [id[2]] : []))[0] ?? newId(),
  );
  const ids = $derived([...new Set([...actions.map(({ id }) => id), nextId])]);

  $effect(() => {
    if (isSaved(nextId)) nextId = newId();
  });
</script>

{#snippet field(name: 'what' | 'owner' | 'due', id: number)}
  {const label = $derived(t(`agreed-${name}`))}
  {const saved = $derived(actions.find((action) => action.id === id)?.[name] ?? null)}
  <Field isBare kind="text" id={['action', name, id]} {label} placeholder={label} {saved} />
{/snippet}

<fieldset>
  <legend>{t('agreed-title')}</legend>
  {#each ids as id (id)}
    {const isBegun = $derived(isSaved(id) || typedFields.ids.some((draft) => draft[0] === 'action' && draft[2] === id))}
    <div class="action">
      {@render field('what', id)}
      {#if isBegun}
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
