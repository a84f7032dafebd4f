<script lang="ts">
  import type { ResultForms } from '../protocol';
  import { getSay } from '../wording/context';
  import { getDrafts } from './drafts.svelte';

  const { results }: { results: ResultForms } = $props();
  const drafts = getDrafts();
  const t = getSay();
</script>

{#if !results.has_places && !results.by_the_clock}
  <div class="row">
    {#each ['rounds', 'totals'] as const as by (by)}
      <button aria-pressed={drafts.entryFor(results) === by} onclick={() => (drafts.entryBy.current = by)}>
        {t(`entry-${by}`)}
      </button>
    {/each}
  </div>
{/if}
