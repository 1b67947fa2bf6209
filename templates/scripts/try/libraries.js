// Other people's files, from this site or from a CDN. None is used unless it has its pinned hash.

/**
 * @typedef {object} Library
 * @property {string} address of its folder
 * @property {Record<string, [bytes: number, integrity: string]>} pins by file
 */

export class LibraryError extends Error {
  /** @param {"disk" | "offline" | "updated" | "altered" | "unsupported"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/**
 * @param {Library} library
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Record<string, ArrayBuffer>>} not Blobs, which WebKit lets no other origin read
 */
export async function download({ address, pins }, onProgress = () => {}) {
  if (location.protocol === "file:") throw new LibraryError("disk");
  const total = Object.values(pins).reduce((sum, [bytes]) => sum + bytes, 0);
  let received = 0;
  const files = Object.entries(pins).map(async ([name, [, integrity]]) => {
    const file = await read(address + name, (bytes) => {
      received += bytes;
      onProgress(received / total);
    });
    await verify(file, integrity);
    return [name, await file.arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(files));
}

/**
 * Imports a package's modules, each of which must come after those that it imports.
 * @param {Record<string, ArrayBuffer>} files
 * @returns {Promise<Record<string, any>>} by file
 */
export async function importAll(files) {
  const resolve = (/** @type {string} */ path, from = "") => new URL(path, `file:///${from}`).href;
  /** @type {Map<string, string>} */
  const addresses = new Map();
  /** @type {Record<string, any>} */
  const modules = {};
  for (const name of Object.keys(files).filter((name) => name.endsWith(".js"))) {
    const source = new TextDecoder()
      .decode(files[name])
      .replace(
        /^((?:import|export) (?:.* from )?)"(\..*)";$/gm,
        (_, start, path) => `${start}"${addresses.get(resolve(path, name))}";`,
      );
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    addresses.set(resolve(name), address);
    modules[name] = await import(address);
  }
  return modules;
}

/** @type {(address: string, onBytes?: (count: number) => void) => Promise<Blob>} */
export async function read(address, onBytes = () => {}) {
  const offline = () => Promise.reject(new LibraryError("offline"));
  const response = await fetch(address, { referrerPolicy: "no-referrer" }).catch(offline);
  // The site's own files are named by their version, so a page that is out of date asks for old ones.
  const isOurs = new URL(address, location.href).origin === location.origin;
  if (isOurs && response.status === 404) throw new LibraryError("updated");
  if (!response.ok || !response.body) return offline();
  const reader = response.body.getReader();
  const chunks = [];
  const next = () => reader.read().catch(offline);
  for (let part = await next(); !part.done; part = await next()) {
    chunks.push(part.value);
    onBytes(part.value.length);
  }
  return new Blob(chunks);
}

/**
 * A download with `integrity` reports no progress, and plain http has no `crypto.subtle`. So the
 * browser is asked to check a file that it already has.
 * @type {(file: Blob, integrity: string) => Promise<void>}
 */
async function verify(file, integrity) {
  const address = URL.createObjectURL(file);
  try {
    await fetch(address, { integrity });
  } catch {
    throw new LibraryError("altered");
  } finally {
    URL.revokeObjectURL(address);
  }
}
