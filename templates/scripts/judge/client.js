// Asks the judge for a verdict. The judge runs in a worker, so the page never stalls.

import source from "./worker.js?script";

/** @import { Family } from "../figure/family.js" */
/** @import { Verdict } from "./verdict.js" */

// A page opened from disk can't load a worker from a file, but it can make one from a Blob.
const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** @type {Worker | null} */
let worker = null;
/** @type {((verdict: Verdict | null) => void) | null} */
let waiting = null;

/**
 * The sizes for one run, where the judge gives several, as judge/several.py chooses them.
 * @param {number[]} sizes
 */
export function sizesTogether(sizes) {
  const small = sizes.slice(0, 3);
  return [...small.slice(-1), ...small.slice(0, -1)];
}

/**
 * What a program reads for these sizes.
 * @type {(sizes: number[], sentinel: string | null) => string}
 */
export const inputFor = (sizes, sentinel) =>
  `${(sentinel === null ? sizes : [...sizes, sentinel]).join("\n")}\n`;

/**
 * Gives null if it is cancelled, as a newer call does.
 * @param {Blob} output
 * @param {Family} family
 * @param {number[]} sizes those that the run was given, usually one
 * @param {string | null} separator
 * @returns {Promise<Verdict | null>}
 */
export function judge(output, family, sizes, separator) {
  cancel();
  worker ??= new Worker(address);
  const current = worker;
  return new Promise((resolve, reject) => {
    waiting = resolve;
    current.onmessage = ({ data }) => {
      waiting = null;
      resolve(data);
    };
    current.onerror = ({ message }) => {
      reject(new Error(message));
      cancel();
    };
    current.postMessage({ output, data: family.data, sizes, separator });
  });
}

/** A busy worker hears no message, so it is ended. An idle one is kept for the next call. */
export function cancel() {
  if (!waiting || !worker) return;
  worker.onmessage = null;
  worker.terminate();
  waiting(null);
  worker = waiting = null;
}
