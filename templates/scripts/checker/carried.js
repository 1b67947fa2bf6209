// An output that waits in the tab for its size's page. Storage holds only a few megabytes, but a
// figure repeats itself, so even the largest fits once it is compressed.

import { inTab } from "../storage.js";

/** @typedef {{name: string | null, gzip: string}} Packed each character of `gzip` is one byte */

/**
 * Gives whether it was kept.
 * @type {(output: Blob, key: string) => Promise<boolean>}
 */
export async function carry(output, key) {
  // A file that has been saved again can no longer be read.
  const packed = await through(new CompressionStream("gzip"), output)
    .arrayBuffer()
    .catch(() => null);
  if (!packed) return false;
  const gzip = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  return inTab.remember(key, { name: output instanceof File ? output.name : null, gzip });
}

/**
 * The text or the file that is kept under this key, whether it was carried or typed.
 * @type {(key: string) => Promise<string | File>}
 */
export async function keptOutput(key) {
  const kept = inTab.recall(key, /** @type {string | Packed} */ (""));
  if (typeof kept === "string") return kept;
  const packed = new Blob([Uint8Array.from(kept.gzip, (byte) => byte.charCodeAt(0))]);
  const output = through(new DecompressionStream("gzip"), packed);
  return kept.name === null ? output.text() : new File([await output.arrayBuffer()], kept.name);
}

/** @type {(stream: GenericTransformStream, blob: Blob) => Response} */
const through = (stream, blob) => new Response(blob.stream().pipeThrough(stream));
