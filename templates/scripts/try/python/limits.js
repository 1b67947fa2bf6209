// Two things that Pyodide has no setting for, done by standing between it and WebAssembly.

const PAGE_BYTES = 65_536;

/**
 * iOS from 18.3.1 passes Pyodide's test for wasm-gc, and then crashes on it. Pyodide uses wasm-gc
 * in one small module, and falls back to JavaScript if that module does not compile.
 */
export function refuseWasmGc() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new Error("Refused");
      return new Module(bytes);
    },
  });
}

/**
 * While `work` runs, Python gets a MemoryError instead of more memory than this.
 * @type {<T>(bytes: number, work: () => T) => T}
 */
export function withinMemory(bytes, work) {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError("Refused");
    return grow.call(this, pages);
  };
  try {
    return work();
  } finally {
    prototype.grow = grow;
  }
}
