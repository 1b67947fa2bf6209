// Pyodide, in the sandbox. It is handed every file, since it can fetch none.

import { refuseWasmGc, withinMemory } from "./limits.js";

const FOLDER = "/tmp/run";
const STDERR_SHOWN = 2000;
// A changed program may double a list for ever, which would take a phone's tab with it.
const SEARCH_BYTES = 256_000_000;

// Pyodide waits for this to return, so the page hears of a limit even if the program then hangs.
const LAUNCHER = [
  "import json, pathlib",
  "from fractal_gallery.tracing.run import run",
  "def launch(job, folder, report):",
  "    run(json.loads(job), pathlib.Path(folder), lambda outcome: report(json.dumps(outcome)))",
  "launch",
].join("\n");

/** @type {(files: Record<string, ArrayBuffer>, sources: Record<string, string>) => Promise<any>} */
async function startPython(files, sources) {
  // Pyodide would only warn of this, and wait for ever.
  if (!WebAssembly.validate(files["pyodide.asm.wasm"])) throw new Error("The browser is too old");
  const importFile = (/** @type {string} */ name) =>
    import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
  /** @param {RequestInfo | URL} address */
  globalThis.fetch = async (address) => {
    const file = files[String(address).replace("pyodide:/", "")];
    if (!file) throw new TypeError("A program has no network");
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  const { loadPyodide } = await importFile("pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: "pyodide:/",
    createPyodideModule: (await importFile("pyodide.asm.mjs")).default,
  });
  const { FS } = pyodide;
  FS.mkdirTree(FOLDER);
  for (const stream of ["stdin", "stdout"]) {
    FS.unlink(`/dev/${stream}`);
    FS.symlink(`${FOLDER}/${stream}`, `/dev/${stream}`);
  }
  for (const [path, source] of Object.entries(sources)) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, source);
  }
  return pyodide;
}

/** @type {(port: MessagePort, pyodide: any) => void} */
function serve(port, pyodide) {
  const launch = pyodide.runPython(LAUNCHER);
  /** @param {string} outcome */
  const report = (outcome) => {
    const output = pyodide.FS.readFile(`${FOLDER}/stdout`);
    const end = pyodide.FS.readFile(`${FOLDER}/stderr`).subarray(-STDERR_SHOWN);
    const stderr = new TextDecoder().decode(end);
    port.postMessage({ kind: "outcome", outcome, output, stderr }, [output.buffer]);
  };
  const loadSearch = () => pyodide.pyimport("fractal_gallery.mending.page");
  /** @param {object | null} start */
  const search = (start) => {
    const { advance } = loadSearch();
    const outcome = withinMemory(SEARCH_BYTES, () => advance(JSON.stringify(start)));
    port.postMessage({ kind: "outcome", outcome });
  };
  port.onmessage = ({ data: { job, start, isWarmUp } }) => {
    if (isWarmUp) return loadSearch();
    try {
      if (job) launch(JSON.stringify(job), FOLDER, report);
      else search(start);
      port.postMessage({ kind: "idle" });
    } catch (error) {
      port.postMessage({ kind: "broken", isOverflow: /call stack|recursion/i.test(`${error}`) });
    }
  };
  port.postMessage({ kind: "idle" });
}

addEventListener("message", ({ data: { files, sources, isIos }, ports: [port] }) => {
  if (isIos) refuseWasmGc();
  startPython(files, sources)
    .then((pyodide) => serve(port, pyodide))
    .catch(() => port.postMessage({ kind: "broken" }));
});
