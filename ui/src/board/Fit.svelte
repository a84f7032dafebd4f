<!-- @component Gives its content the largest type, and for a grid the number of columns, that fits. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isTypefaceLoaded } from '../design/typeface.svelte';

  interface Props {
    /** How many grid cells there are. Without it, the content is text that wraps. */
    cells?: number;
    /** Whether the grid is filled column by column. */
    down?: boolean;
    /** The largest type, as a multiple of the inherited size. */
    most: number;
    /** The gap between cells or lines, as CSS writes it. */
    gap?: string;
    /** Whether the rows share out any spare height as space between them. */
    spaced?: boolean;
    children: Snippet;
  }

  const { cells, down = false, most, gap = '0.35em', spaced = false, children }: Props = $props();
  /** Content is set at this size and then scaled, since WebKit on Linux takes long to find a font at each new size. */
  const SET_AT = 48;
  const MOST_COLUMNS = 12;
  /** The style in which cells are measured: each at its own size, one under the other. */
  const TRIAL = { width: 'max-content', minHeight: '0', transform: '', justifyItems: 'start', gridAutoFlow: 'row' };

  /** Finds the grid that shows its cells largest. They are laid out once, as each layout costs milliseconds. */
  function bestGrid(
    content: HTMLElement,
    width: number,
    height: number,
  ): { rows: number; columns: number; scale: number } {
    const boxes = [...content.children].map((cell) => cell.getBoundingClientRect());
    const { columnGap, rowGap } = getComputedStyle(content);
    const span = (tracks: number[], gap: string): number =>
      tracks.reduce((sum, track) => sum + track + parseFloat(gap));
    let best = { rows: 1, columns: 1, scale: 0 };
    for (let tried = 1; tried <= Math.min(boxes.length, MOST_COLUMNS); tried++) {
      const rows = Math.ceil(boxes.length / tried);
      const columns = Math.ceil(boxes.length / rows);
      const widths: number[] = [];
      const heights: number[] = [];
      boxes.forEach((box, at) => {
        const column = down ? Math.floor(at / rows) : at % columns;
        const row = down ? at % rows : Math.floor(at / columns);
        widths[column] = Math.max(widths[column] ?? 0, box.width);
        heights[row] = Math.max(heights[row] ?? 0, box.height);
      });
      const scale = Math.min(width / span(widths, columnGap), height / span(heights, rowGap));
      if (scale > best.scale) best = { rows, columns, scale };
    }
    return best;
  }

  function fit(box: HTMLElement, content: HTMLElement): void {
    Object.assign(content.style, { gridTemplate: '' }, cells && TRIAL);
    const { clientWidth: width, clientHeight: height } = box;
    if (!width || !height) return;
    let scale = (most * parseFloat(getComputedStyle(box).fontSize)) / SET_AT;
    if (cells) {
      const best = bestGrid(content, width, height);
      content.style.gridTemplate = `repeat(${best.rows}, auto) / repeat(${best.columns}, auto)`;
      scale = Math.min(scale, best.scale * 0.98);
    }
    Object.assign(content.style, { justifyItems: '', gridAutoFlow: '' });
    for (; ; scale *= 0.96) {
      const wide = Math.floor(width / scale);
      const high = Math.floor(height / scale);
      Object.assign(content.style, { width: `${wide}px`, minHeight: `${high}px`, transform: `scale(${scale})` });
      if (scale < 0.02 || (content.scrollHeight <= high && content.scrollWidth <= wide)) return;
    }
  }

  function keepFitted(content: HTMLElement): () => void {
    // Reading this has the content fitted anew when the typeface arrives.
    isTypefaceLoaded();
    const box = content.parentElement ?? content;
    const room = (): string => `${box.clientWidth} ${box.clientHeight}`;
    let fitted = '';
    const refit = (): void => {
      fit(box, content);
      fitted = room();
    };
    const resized = new ResizeObserver(() => {
      if (fitted !== room()) refit();
    });
    const changed = new MutationObserver(refit);
    resized.observe(box);
    changed.observe(content, { childList: true, characterData: true, subtree: true });
    return () => [resized, changed].forEach((observer) => observer.disconnect());
  }
</script>

<div class="fit">
  <div class={['content', { down, spaced, text: !cells }]} style:font-size="{SET_AT}px" style:gap {@attach keepFitted}>
    {@render children()}
  </div>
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
    transform-origin: 0 0;
  }
  .spaced {
    align-content: space-evenly;
  }
  .down {
    grid-auto-flow: column;
  }
  .text {
    align-content: center;
  }
</style>
