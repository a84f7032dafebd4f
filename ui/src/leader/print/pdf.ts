/** pdf.js, which the shell loads only when a preview is wanted. */

import type { PDFDocumentProxy, PDFWorker } from 'pdfjs-dist';
import type { ComputerShell, PdfLibrary } from '../../shell';

let started: Promise<[PdfLibrary, PDFWorker]> | undefined;

async function start(shell: ComputerShell): Promise<[PdfLibrary, PDFWorker]> {
  const [library, port] = await Promise.all([shell.loadPdfLibrary(), shell.startPdfWorker()]);
  return [library, library.PDFWorker.create({ port })];
}

export async function openPdf(data: ArrayBuffer, shell: ComputerShell): Promise<PDFDocumentProxy> {
  const [{ getDocument }, worker] = await (started ??= start(shell));
  // Letters are drawn as outlines, since hinting spaces small ones unevenly.
  return getDocument({ data, worker, isEvalSupported: false, disableFontFace: true }).promise;
}

export async function drawPage(pdf: PDFDocumentProxy, number: number, height: number): Promise<HTMLCanvasElement> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: height / page.getViewport({ scale: 1 }).height });
  const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height });
  await page.render({ canvas, viewport }).promise;
  return canvas;
}
