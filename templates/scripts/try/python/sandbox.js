// One Python, in a worker, in an iframe that has no origin and may load nothing. So a program reaches
// neither the network, nor the page, nor the site's storage.

import { create } from "../../dom.js";
import source from "./iframe.js?script";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:";

/** @typedef {{files: Record<string, ArrayBuffer>, sources: Record<string, string>, isIos: boolean}} Runtime */

export class Sandbox {
  #iframe = create("iframe", { hidden: true });
  #port;
  /** @type {any[]} */
  #unread = [];
  #wake = () => {};

  /** @param {Runtime} runtime */
  constructor(runtime) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => {
      this.#unread.push(data);
      this.#wake();
    };
    const iframe = this.#iframe;
    iframe.setAttribute("sandbox", "allow-scripts");
    const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    iframe.srcdoc = `${policy}<script>${source}</script>`;
    iframe.onload = () => iframe.contentWindow?.postMessage(runtime, "*", [port2]);
    document.body.append(iframe);
  }

  /** @param {unknown} message */
  send(message) {
    this.#port.postMessage(message);
  }

  /**
   * The next message, or null if none comes in time. A program can forge these: they are only data.
   * @param {number} seconds
   * @param {AbortSignal} [signal]
   */
  async receive(seconds, signal) {
    if (!this.#unread.length && !signal?.aborted) {
      let timer = 0;
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        timer = setTimeout(resolve, seconds * 1000);
        signal?.addEventListener("abort", resolve);
      });
      clearTimeout(timer);
    }
    return this.#unread.shift() ?? null;
  }

  /** The only way to stop a program: a page without special headers cannot interrupt one. */
  destroy() {
    this.#port.close();
    this.#iframe.remove();
  }
}
