<!-- @component The actions that the group agrees on, a row each, and an empty row for the next. -->
<script lang="ts">
  import type { AgreedAction } from '../../protocol';
  import { getSay } from '../../wording/context';
  import { getApp } from '../app';
  import Field from '../Field.svelte';

  const { actions }: { actions: AgreedAction[] } = $props();
  const { typedFields } = getApp();
  const t = getSay();
</script>

{#snippet field(name: keyof AgreedAction, position: number)}
  {const label = $derived(t(`agreed-${name}`))}
  <Field
    isBare
    kind="text"
    id={['action', name, position]}
    {label}
    placeholder={label}
    saved={actions[position]?.[name] ?? null}
  />
{/snippet}

<fieldset>
  <legend>{t('agreed-title')}</legend>
  {#each { length: actions.length + 1 }, position (position)}
    <div class="action">
      {@render field('what', position)}
      {#if position < actions.length || typedFields.draft(['action', 'what', position])}
        {@render field('owner', position)}
        {@render field('due', position)}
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
