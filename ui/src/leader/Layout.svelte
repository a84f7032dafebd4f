<!-- @component A page: its work, a column beside it, and at the foot the one obvious next step. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Faults from './Faults.svelte';

  const { children, aside, footer }: { children: Snippet; aside: Snippet; footer: Snippet } = $props();
</script>

<main>
  <div class="stack side">{@render aside()}</div>
  <div class="stack work">{@render children()}</div>
</main>
<footer>
  <Faults />
  <div class="row">{@render footer()}</div>
</footer>

<style>
  main {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .side,
  .work {
    padding: 12px;
    overflow: auto;
    scroll-padding: 90px;
  }
  .side {
    flex: none;
    width: var(--side, 290px);
    border-right: 1px solid var(--line);
  }
  .work {
    flex: 1;
  }
  footer {
    background: var(--card);
    border-top: 1px solid var(--line);
  }
  .row {
    min-height: 54px;
    padding: 7px 12px;
  }
</style>
