<!-- @component A page: its work, a column beside it, and at the foot the one obvious next step. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Faults from './Faults.svelte';

  interface Props {
    children: Snippet;
    aside: Snippet;
    footer: Snippet;
    /** Whether the work stands above the side column on a narrow screen, where the two are stacked. */
    workFirst?: boolean;
    /** Whether the side column stands on the right, as beside a presenter's words. The work then always comes first. */
    presents?: boolean;
    sideWidth?: number;
  }

  const { children, aside, footer, workFirst = false, presents = false, sideWidth = 290 }: Props = $props();

  /** A cue's columns may hold no control, and the keyboard could then not reach them. */
  function letKeysScroll(column: HTMLElement): void {
    column.tabIndex = 0;
  }
</script>

<main class={{ 'work-first': workFirst, presents }} style:--side="{sideWidth}px">
  {#if !presents}<div class="stack side">{@render aside()}</div>{/if}
  <div class="stack work" {@attach presents && letKeysScroll}>{@render children()}</div>
  {#if presents}<div class="stack side" {@attach letKeysScroll}>{@render aside()}</div>{/if}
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
    width: var(--side);
    border-right: 1px solid var(--line);
  }
  .work {
    flex: 1;
  }
  .presents .work {
    gap: 8px;
  }
  .presents .side {
    padding-left: 0;
    border: 0;
  }
  footer {
    background: var(--card);
    border-top: 1px solid var(--line);
  }
  .row {
    min-height: 54px;
    padding: 7px 12px;
  }
  @media (max-width: 799px) {
    main {
      flex-direction: column;
      overflow: auto;
    }
    .side,
    .work {
      flex: none;
      width: auto;
      overflow: visible;
      border: 0;
    }
    .presents .side {
      padding: 0 12px 12px;
    }
    .work-first .work {
      order: -1;
    }
    .row > :global(button) {
      flex: 1 1 auto;
    }
  }
</style>
