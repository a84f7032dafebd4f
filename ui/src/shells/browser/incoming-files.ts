/** Files on their way into the page. */

import type { Bytes } from './files';

/** How much of a file is read. It is more than any event or roster may be, so the core still refuses a larger file. */
const MOST_BYTES = 32_000_000;

/** Opens the file chooser. It has no filter, as phones grey out the types that they do not know, like an event's. */
export function chooseFiles(wholeFolder: boolean): Promise<File[]> {
  document.getElementById('chooser')?.remove();
  const input = document.body.appendChild(document.createElement('input'));
  Object.assign(input, { id: 'chooser', type: 'file', hidden: true, webkitdirectory: wholeFolder });
  return new Promise((settle) => {
    input.onchange = input.oncancel = () => {
      input.remove();
      settle([...(input.files ?? [])]);
    };
    input.click();
  });
}

export function onFileDropped(take: (file: File) => void): void {
  // Otherwise the browser would leave the app, and show the file.
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}

export async function bytesOf(file: File): Promise<Bytes> {
  return new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
}
