<!-- @component A link's QR code, with the white border that cameras need. -->
<script lang="ts">
  import type { Link } from './protocol';

  const { link, label }: { link: Link; label: string } = $props();
  const side = $derived(link.code.length + 8);
  const squares = $derived(
    link.code.flatMap((row, y) => [...row].map((square, x) => (square === '#' ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg class="code" viewBox="-4 -4 {side} {side}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--code-width, 220px);
    max-width: 100%;
    margin: auto;
    background: #fff;
  }
</style>
