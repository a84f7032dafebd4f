/**
 * Files on their way out of the page.
 *
 * Most browsers download them. An app on the Home Screen of an iPhone or iPad cannot: it saves nothing, or shows a
 * preview with no way back. There they go to the share sheet, which can save and print.
 */

import type { WaitingFile } from '../../shell';
import type { Bytes } from './files';
import { writeToLog } from './log';

/** How long a download's bytes are kept, in milliseconds. Safari reads them only once the leader has agreed. */
const KEEP_DOWNLOAD = 600_000;
const TYPES: Record<string, string> = {
  pdf: 'application/pdf',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  txt: 'text/plain',
  zip: 'application/zip',
};

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD);
}

export class OutgoingFiles {
  /** The file for which the share sheet did not open. It opens only just after a tap, and a PDF can take longer. */
  waiting = $state.raw<WaitingFile | null>(null);

  constructor(private readonly usesShareSheet: boolean) {}

  async handOver(name: string, content: Bytes | string): Promise<void> {
    const type = TYPES[name.split('.').at(-1) ?? ''] ?? 'application/octet-stream';
    const file = new File([content], name, { type });
    if (this.usesShareSheet && navigator.canShare?.({ files: [file] })) await this.#share(file, false);
    else download(file);
  }

  dropWaiting(): void {
    this.waiting = null;
  }

  async #share(file: File, isSecondTry: boolean): Promise<void> {
    this.dropWaiting();
    try {
      // Beside a title or a text, an iPhone may share those in place of the file.
      await navigator.share({ files: [file] });
    } catch (error) {
      const cause = (error as Error).name;
      // The leader has closed the sheet.
      if (cause === 'AbortError') return;
      writeToLog(`the share sheet did not open: ${cause}`);
      this.waiting = {
        name: file.name,
        hasFailed: isSecondTry,
        handOver: () => this.#share(file, true),
        drop: () => this.dropWaiting(),
      };
    }
  }
}
