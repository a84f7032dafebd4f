<!-- @component Something in the middle of the table, with a caption under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    caption: string;
    won?: boolean;
    /** Whether the caption is a sentence, which needs more width than a name. */
    wide?: boolean;
    children: Snippet;
  }

  const { caption, won = false, wide = false, children }: Props = $props();
</script>

<span class={['spot', { won, wide }]}>
  <span class="things">{@render children()}</span>
  <bdi class="caption">{won ? '★ ' : ''}{caption}</bdi>
</span>

<style>
  .spot {
    display: inline-flex;
    flex-direction: column;
    align-items: center;
    gap: 3px;
    min-width: var(--card-width);
  }
  .things {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
    min-height: calc(var(--card-width) * 1.4);
    border-radius: 6px;
  }
  .won .things {
    box-shadow: 0 0 0 4px var(--gold);
  }
  .caption {
    max-width: min(9em, 21.5cqw);
    font-size: max(11px, 0.85em);
    line-height: 1.1;
  }
  .wide .caption {
    max-width: min(18em, 48cqw);
  }
  .won .caption {
    font-weight: 700;
    color: var(--gold);
  }
</style>
