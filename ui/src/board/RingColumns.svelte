<!-- @component The rings side by side, each with a line for each of its items, so that nobody waits for their page. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import RingName from '../design/RingName.svelte';
  import type { OfRing } from '../design/rings.svelte';
  import { getSay } from '../wording/context';
  import Fit from './Fit.svelte';
  import { Pager } from './pager.svelte';

  interface Props {
    rings: OfRing<Item>[];
    line: Snippet<[Item]>;
    /** What stands in a ring that has no items. */
    otherwise?: string;
  }

  const { rings, line, otherwise = '' }: Props = $props();
  const RINGS_ON_A_PAGE = 6;
  const t = getSay();
  const pager = new Pager(() => Math.ceil(rings.length / RINGS_ON_A_PAGE));
</script>

<div class="rings">
  {#each pager.of(rings) as { ring, items } (ring)}
    <section id="ring-{ring}">
      <h2><RingName {ring} /></h2>
      <Fit cells={items.length || undefined} most={1.5} down gap="0 0.6em" spaced>
        {#each items as item, index (index)}{@render line(item)}{:else}<p>{otherwise}</p>{/each}
      </Fit>
    </section>
  {/each}
</div>
{#if pager.pages > 1}<p class="page">{t('board-page', pager.place)}</p>{/if}

<style>
  .rings {
    display: flex;
    flex: 1;
    min-height: 0;
    margin: 0 -0.2em;
  }
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    margin: 0 0.2em;
    padding: 0.15em 0.25em;
    background: var(--card);
    border: 0.05em solid var(--line);
    border-radius: var(--radius);
  }
  h2 {
    overflow: hidden;
    font-size: 1em;
    text-align: center;
  }
  .page {
    font-size: 0.8em;
    text-align: right;
  }
</style>
