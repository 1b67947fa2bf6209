// The page's side of the judge. It works in a worker, so the page never stalls.

import source from "./worker.js?script";

/** @import { PieceTable } from "../figure/figure.js" */
/** @import { Question, Verdict } from "./verdict.js" */

// A page opened from disk can't load a worker from a file, but it can make one from a Blob.
const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** @type {Worker | null} */
let worker = null;
/** @type {((verdict: Verdict | null) => void) | null} */
let waiting = null;

/**
 * Judges `output` as the figure in `table`. Gives null if it is cancelled, as a newer call does.
 * @param {Blob} output
 * @param {PieceTable} table
 * @param {Question} question
 */
export function judge(output, table, question) {
  return judgeTogether(output, [{ n: question.n, table }], question);
}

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
 * As `judge`, for a run that was given these sizes. The verdict's `n` is the one that it is about.
 * @param {Blob} output
 * @param {{n: number, table: PieceTable}[]} parts
 * @param {Omit<Question, "n">} question
 * @returns {Promise<Verdict | null>}
 */
export function judgeTogether(output, parts, question) {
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
    current.postMessage({ output, parts, question });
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
