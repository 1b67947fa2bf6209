// Runs programs one after another, and starts Python afresh whenever one has had to be stopped.

import { download, LibraryError } from "../libraries.js";
import { Sandbox } from "./sandbox.js";

/** @import { Library } from "../libraries.js" */
/** @import { Trace } from "../trace/trace.js" */
/** @import { Runtime } from "./sandbox.js" */

/**
 * Twins of `Job` and `Outcome` in tracing/run.py.
 * @typedef {object} Job
 * @property {string} code
 * @property {string} given
 * @property {number} max_bytes
 * @property {number} max_depth
 * @property {[number, number] | null} trace
 *
 * @typedef {object} Failure
 * @property {string} type
 * @property {string} message
 * @property {number | null} line
 * @property {string} variables
 * @property {string[]} floats
 *
 * @typedef {object} Outcome
 * @property {string} ending as Python gives it, or else timeout, overflow or broken
 * @property {Failure | null} error
 * @property {Trace | null} trace
 * @property {Uint8Array<ArrayBuffer>} output
 * @property {string} stderr
 */

const START_SECONDS = 90;
// A program that reached a limit may have caught the exception, and still be running.
const WIND_DOWN_SECONDS = 1;

export class Python {
  #load;
  /** @type {Promise<Runtime> | null} */
  #runtime = null;
  /**
   * A sandbox with nothing to do, once there is one.
   * @type {Promise<Sandbox> | null}
   */
  #idle = null;

  /**
   * @param {Library} pyodide
   * @param {string} tracing the address of our own Python files
   * @param {(fraction: number) => void} onProgress
   */
  constructor(pyodide, tracing, onProgress) {
    this.#load = async () => {
      const files = await download(pyodide, onProgress);
      const sources = await fetch(tracing)
        .then((response) => response.json())
        .catch(() => Promise.reject(new LibraryError("offline")));
      return { files, sources };
    };
  }

  /** Resolves when a program could run at once. After a failure, the next call tries again. */
  ready() {
    return this.#idle ?? this.#expect(this.#start());
  }

  /**
   * @param {Job} job
   * @param {number} seconds
   * @param {AbortSignal} signal
   * @returns {Promise<Outcome>}
   */
  async run(job, seconds, signal) {
    const sandbox = await this.ready();
    signal.throwIfAborted();
    sandbox.send(job);
    const reply = sandbox.receive(seconds, signal);
    this.#expect(reply.then((message) => this.#afterRun(sandbox, message?.kind === "outcome")));
    const message = await reply;
    signal.throwIfAborted();
    if (message?.kind === "outcome") {
      return { ...JSON.parse(message.outcome), output: message.output, stderr: message.stderr };
    }
    const breakdown = message?.isOverflow ? "overflow" : "broken";
    const nothing = { error: null, trace: null, output: new Uint8Array(), stderr: "" };
    return { ending: message ? breakdown : "timeout", ...nothing };
  }

  /** @param {Promise<Sandbox>} sandbox */
  #expect(sandbox) {
    this.#idle = sandbox;
    sandbox.catch(() => {
      this.#idle = this.#runtime = null;
    });
    return sandbox;
  }

  async #start() {
    this.#runtime ??= this.#load();
    const sandbox = new Sandbox(await this.#runtime);
    if ((await sandbox.receive(START_SECONDS))?.kind === "idle") return sandbox;
    sandbox.destroy();
    throw new LibraryError("unsupported");
  }

  /** @type {(sandbox: Sandbox, hasReported: boolean) => Promise<Sandbox>} */
  async #afterRun(sandbox, hasReported) {
    if (hasReported && (await sandbox.receive(WIND_DOWN_SECONDS))?.kind === "idle") return sandbox;
    sandbox.destroy();
    return this.#start();
  }
}
