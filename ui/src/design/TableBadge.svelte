<!-- @component A table's emblem on its colour, to stand beside its number. -->
<script lang="ts">
  import { tableIdentity } from './table-identity';

  /** `size` is the badge's width, as a multiple of the size of the text around it. */
  const { table, size = 1.5 }: { table: number; size?: number } = $props();
  const { emblem, colour } = $derived(tableIdentity(table));
</script>

<svg class="table-badge" viewBox="-4 -4 32 32" aria-hidden="true" style:width="{size}em" style:height="{size}em">
  <circle cx="12" cy="12" r="16" style:fill={colour} />
  <path d={emblem} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
  path {
    fill: var(--on-felt);
  }
</style>
