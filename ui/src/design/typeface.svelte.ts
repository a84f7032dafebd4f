/** Text can be measured only once the embedded typeface has arrived. */

const MEASURED_AT = 100;
const BOLD = `700 ${MEASURED_AT}px 'Tablehop Text', sans-serif`;

let hasArrived = $state(false);
let arrival: Promise<unknown> | undefined;
let canvas: CanvasRenderingContext2D | null | undefined;
/** By font and text. The map asks for every name at each update. */
const widths: Record<string, number> = {};

/** Reactive. If the typeface cannot be had, the system's stands in, and this stays false. */
export function isTypefaceLoaded(): boolean {
  arrival ??= Promise.all([BOLD, BOLD.replace('700', '400')].map((font) => document.fonts.load(font))).then(
    () => (hasArrived = true),
    () => {},
  );
  return hasArrived;
}

/** Reactive, and as a multiple of the type's size. */
export function boldWidth(text: string): number {
  const font = isTypefaceLoaded() ? BOLD : `700 ${MEASURED_AT}px sans-serif`;
  return (widths[`${font} ${text}`] ??= measure(text, font));
}

function measure(text: string, font: string): number {
  canvas ??= document.createElement('canvas').getContext('2d');
  if (!canvas) return text.length;
  canvas.font = font;
  return canvas.measureText(text).width / MEASURED_AT;
}
