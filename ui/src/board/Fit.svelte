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

  /** The grid that shows its cells largest. They are laid out once, as each layout costs the board milliseconds. */
  function bestGrid(
    content: HTMLElement,
    width: number,
    height: number,
  ): { rows: number; columns: number; size: number } {
    const trial = {
      width: 'max-content',
      minHeight: '0',
      fontSize: `${TRIAL_SIZE}px`,
      justifyItems: 'start',
      gridAutoFlow: 'row',
    };
    Object.assign(content.style, trial);
    const boxes = [...content.children].map((cell) => cell.getBoundingClientRect());
    const { columnGap, rowGap } = getComputedStyle(content);
    const span = (tracks: number[], gap: string): number =>
      tracks.reduce((sum, track) => sum + track + parseFloat(gap));
    Object.assign(content.style, { width: '', minHeight: '', justifyItems: '', gridAutoFlow: '' });
    let best = { rows: 1, columns: 1, size: 0 };
    for (let tried = 1; tried <= Math.min(boxes.length, MOST_COLUMNS); tried++) {
      const rows = Math.ceil(boxes.length / tried);
      const columns = Math.ceil(boxes.length / rows);
      const [widths, heights]: [number[], number[]] = [[], []];
      boxes.forEach((box, at) => {
        const [column, row] = down ? [Math.floor(at / rows), at % rows] : [at % columns, Math.floor(at / columns)];
        widths[column] = Math.max(widths[column] ?? 0, box.width);
        heights[row] = Math.max(heights[row] ?? 0, box.height);
      });
      const size = TRIAL_SIZE * Math.min(width / span(widths, columnGap), height / span(heights, rowGap));
      if (size > best.size) best = { rows, columns, size };
    }
    return best;
  }

  function fit(box: HTMLElement, content: HTMLElement): void {
    const { clientWidth: width, clientHeight: height } = box;
    if (!width || !height) return;
    let size = most * parseFloat(getComputedStyle(box).fontSize);
    content.style.gridTemplate = '';
    if (cells) {
      const best = bestGrid(content, width, height);
      content.style.gridTemplate = `repeat(${best.rows}, auto) / repeat(${best.columns}, auto)`;
      size = Math.min(size, best.size * 0.98);
    }
    do {
      content.style.fontSize = `${size}px`;
      size *= 0.96;
    } while (size > 2 && (content.scrollHeight > height || content.scrollWidth > width));
  }

  function keepFitted(content: HTMLElement): () => void {
    const box = content.parentElement ?? content;
    const room = (): string => `${box.clientWidth} ${box.clientHeight}`;
    let fitted = '';
    const refit = (): void => {
      fit(box, content);
      fitted = room();
    };
    const [resized, changed] = [new ResizeObserver(() => fitted === room() || refit()), new MutationObserver(refit)];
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
