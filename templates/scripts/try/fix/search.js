// Looks for a change that mends a program. mending/ proposes, and the page's own judge decides.

import { goalsFor } from "./goals.js";

/** @import { Problem } from "../problem.js" */
/** @import { Python } from "../python/python.js" */

/**
 * Twins of `Place` and `Fix` in mending/fix.py.
 * @typedef {object} Place
 * @property {"change" | "add" | "remove" | "move" | "indent"} kind
 * @property {number} line
 * @property {string[]} pieces
 *
 * @typedef {object} Proposal
 * @property {string} program
 * @property {Place[]} places
 * @property {string[]} diff
 * @property {[line: number, earlierRuns: number] | null} step
 *
 * @typedef {Proposal & {sizes: number[]}} Fix with the sizes at which it was accepted
 */

const SEARCH_SECONDS = 4.7;
// A further size is run if it should take no longer than this, since Run may have to wait for it.
const QUICK_SECONDS = 0.4;
const ALWAYS_RUN = 3;

/**
 * @param {Problem} problem
 * @param {Python} python
 * @param {{code: string, failing: number}} wrong
 * @param {AbortSignal} signal
 * @returns {Promise<Fix | null>}
 */
export async function findFix(problem, python, { code, failing }, signal) {
  await python.ready();
  const deadline = now() + SEARCH_SECONDS;
  const timeLeft = () => deadline - now();
  /** @type {object | null} */
  let start = { code, goals: goalsFor(problem, failing) };
  while (timeLeft() > 0) {
    // A step that is cut short costs a new Python, so the last one gets a moment to end.
    const { fix, isOver } = await python.search(start, timeLeft() + 0.25, signal);
    start = null;
    const sizes = fix && (await acceptedSizes(problem, fix.program, failing, timeLeft, signal));
    if (fix && sizes) return { ...fix, sizes };
    if (isOver) break;
  }
  return null;
}

/**
 * Runs a program at ever larger sizes: past the one that failed, and on while that is quick.
 * @param {Problem} problem
 * @param {string} code
 * @param {number} failing
 * @param {() => number} timeLeft
 * @param {AbortSignal} signal
 * @returns {Promise<number[] | null>} null if it is not accepted at one of them
 */
async function acceptedSizes(problem, code, failing, timeLeft, signal) {
  const accepts = (/** @type {number[]} */ sizes) =>
    problem.accepts(code, sizes, Math.max(timeLeft(), 0) + 0.25, signal);
  const needed = Math.max(ALWAYS_RUN, problem.sizes.indexOf(failing) + 2);
  const accepted = [];
  let [cellsBefore, secondsBefore] = [1, 0];
  for (const [index, n] of problem.sizes.entries()) {
    const growth = problem.cells(n) / cellsBefore;
    const isNeeded = index < ALWAYS_RUN || n === failing || index === needed - 1;
    // Where sizes grow slowly, there are too many to run them all.
    if (!isNeeded && growth < 1.8 && index < problem.sizes.length - 1) continue;
    if (index >= needed && secondsBefore * growth > Math.min(QUICK_SECONDS, timeLeft())) break;
    const started = now();
    if (!(await accepts([n]))) return null;
    [cellsBefore, secondsBefore] = [problem.cells(n), now() - started];
    accepted.push(n);
  }
  return !problem.together || (await accepts(problem.together)) ? accepted : null;
}

const now = () => performance.now() / 1000;
