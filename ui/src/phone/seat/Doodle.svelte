<!-- @component The table's shared drawing. A long line is sent in pieces, so that the others see it grow. -->
<script lang="ts">
  import type { Line } from '../../protocol';
  import { getSay } from '../../wording/context';

  type Point = [number, number];

  const { lines, ondraw }: { lines: Line[]; ondraw: (points: Point[]) => Promise<void> } = $props();
  const t = getSay();
  const INKS = ['#17211b', '#b01818', '#174a9c', '#14752d', '#9a4a00', '#7b2d8e', '#0f6b7c'];
  const PIECE = 40;
  let drawing = $state<Point[]>([]);
  let unsent = $state.raw<Point[][]>([]);

  function add({ clientX, clientY, currentTarget }: PointerEvent & { currentTarget: Element }): void {
    const box = currentTarget.getBoundingClientRect();
    const within = (share: number): number => Math.round(100 * Math.min(1, Math.max(0, share)));
    const x = within((clientX - box.x) / box.width);
    const y = within((clientY - box.y) / box.height);
    const [lastX, lastY] = drawing.at(-1) ?? [-9, -9];
    if (Math.hypot(x - lastX, y - lastY) >= 2) drawing.push([x, y]);
    if (drawing.length === PIECE) void send([[x, y]]);
  }

  async function send(next: Point[] = []): Promise<void> {
    const points = $state.snapshot(drawing);
    if (!points.length) return;
    drawing = next;
    unsent = [...unsent, points];
    await ondraw(points);
    unsent = unsent.filter((other) => other !== points);
  }

  // The first point is doubled, so that a tap leaves a dot.
  const path = (points: Point[]): string => (points.length ? `M${points[0]}L${points.join(' ')}` : '');
</script>

<svg
  class="doodle"
  viewBox="0 0 100 100"
  preserveAspectRatio="none"
  role="img"
  aria-label={t('seat-doodle')}
  onpointerdown={(event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    add(event);
  }}
  onpointermove={(event) => drawing.length && add(event)}
  onpointerup={() => send()}
  onpointercancel={() => send()}
>
  {#each lines as { seat, points }, at (at)}<path d={path(points)} stroke={INKS[seat]} />{/each}
  {#each [...unsent, drawing] as points, at (at)}<path d={path(points)} stroke="#858b82" />{/each}
</svg>
{#if !lines.length && !drawing.length}<p aria-hidden="true">✎ {t('seat-doodle')}</p>{/if}

<style>
  svg {
    display: block;
    width: min(94cqw, 46 * var(--high));
    margin: 0 auto 6px;
    aspect-ratio: 5 / 2;
    background: var(--card);
    border-radius: var(--radius);
    touch-action: none;
  }
  path {
    fill: none;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  p {
    height: 0;
    text-align: center;
    color: var(--muted);
    pointer-events: none;
    translate: 0 -2.2em;
  }
</style>
