/** Measures text in the embedded typeface, which is possible only once that has arrived. */

const MEASURED_AT = 100;
const BOLD = `700 ${MEASURED_AT}px 'Tablehop Text', sans-serif`;

let hasArrived = $state(false);
let arrival: Promise<unknown> | undefined;
let canvas: CanvasRenderingContext2D | null | undefined;
/** The widths measured so far, by font and text, since the map asks for every name at each update. */
const widths: Record<string, number> = {};

/** Whether the typeface has arrived, reactively. If it cannot be had, the system's stands in and this stays false. */
export function isTypefaceLoaded(): boolean {
  arrival ??= Promise.all([BOLD, BOLD.replace('700', '400')].map((font) => document.fonts.load(font))).then(
    () => (hasArrived = true),
    () => {},
  );
  return hasArrived;
}

/** The width of a text in bold, as a multiple of the type's size. It changes reactively when the typeface arrives. */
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
