/** What `scripts/single-file.js` has packed into the page: from `file://` there is nothing else to fetch. */

import type { Bytes } from './files';

/** Decodes by hand, since browsers before 2025 lack `Uint8Array.fromBase64` and fetching a `data:` address is slow. */
function fromBase64(text: string): Bytes {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** Unpacks one part. The response streams, so that compiling begins before all is unpacked. */
export function unpack(id: 'core' | 'pdf-library' | 'pdf-worker', type: string): Response {
  const pieces = [...(document.getElementById(id)?.children ?? [])];
  const packed = new ReadableStream<Bytes>({
    pull(stream) {
      const piece = pieces.shift();
      if (piece) stream.enqueue(fromBase64(piece.textContent));
      else stream.close();
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream('gzip')), { headers: { 'content-type': type } });
}
