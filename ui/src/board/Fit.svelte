<!-- @component Gives its content the largest type, and for a grid the number of columns, that fits. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** How many grid cells there are. Without it, the content is text that wraps. */
    cells?: number;
    /** Fill column by column. */
    down?: boolean;
    /** The largest type, as a multiple of the inherited size. */
    most: number;
    children: Snippet;
  }

  const { cells, down = false, most, children }: Props = $props();
  const TRIAL_SIZE = 20;
  const MOST_COLUMNS = 12;

  function fit(box: HTMLElement, content: HTMLElement): void {
    const { clientWidth: width, clientHeight: height } = box;
    if (!width || !height) return;
    const arrange = (columns: number): void => {
      const rows = Math.ceil((cells ?? 1) / columns);
      content.style.gridTemplate = `repeat(${rows}, auto) / repeat(${Math.ceil((cells ?? 1) / rows)}, auto)`;
    };
    const largest = most * parseFloat(getComputedStyle(box).fontSize);
    let size = largest;
    content.style.gridTemplate = '';
    if (cells) {
      Object.assign(content.style, { width: 'max-content', minHeight: '0', fontSize: `${TRIAL_SIZE}px` });
      let best = { columns: 1, size: 0 };
      for (let columns = 1; columns <= Math.min(cells, MOST_COLUMNS); columns++) {
        arrange(columns);
        const size = TRIAL_SIZE * Math.min(width / content.offsetWidth, height / content.offsetHeight);
        if (size > best.size) best = { columns, size };
      }
      arrange(best.columns);
      Object.assign(content.style, { width: '', minHeight: '' });
      size = Math.min(largest, best.size * 0.98);
    }
    do {
      content.style.fontSize = `${size}px`;
      size *= 0.96;
    } while (size > 2 && (content.scrollHeight > height || content.scrollWidth > width));
  }

  function keepFitted(content: HTMLElement): () => void {
    const box = content.parentElement ?? content;
    const refit = (): void => fit(box, content);
    const [resized, changed] = [new ResizeObserver(refit), new MutationObserver(refit)];
    resized.observe(box);
    changed.observe(content, { childList: true, characterData: true, subtree: true });
    return () => [resized, changed].forEach((observer) => observer.disconnect());
  }
</script>

<div class="fit">
  <div class={['content', { down, text: !cells }]} {@attach keepFitted}>{@render children()}</div>
</div>

<style>
  .fit {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
  }
  .content {
    position: absolute;
    display: grid;
    gap: var(--gap, 0.35em);
    width: 100%;
    min-height: 100%;
    align-content: var(--spread, stretch);
  }
  .down {
    grid-auto-flow: column;
  }
  .text {
    align-content: center;
  }
</style>
