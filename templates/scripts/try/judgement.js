// A program judged at every size, from the smallest, and the status that sums it up.

import strings from "../../strings/try.json" with { type: "json" };
import { say } from "../words.js";
import { isCostly, summariseCost } from "./cost/card.js";
import { isAccepted, summaryOf, toneOf } from "./summary.js";

/** @import { Appraiser, Bill, Pass } from "./cost/appraiser.js" */
/** @import { Attempt, Problem } from "./problem.js" */

/**
 * @typedef {object} Judgement
 * @property {string} code
 * @property {Attempt} attempt at the smallest size that fails or, if none does, at the sample's
 * @property {Bill | null} bill unless the program is wrong
 */

const [LARGE_CELLS, SLOWING_SHARE] = [10_000, 0.02];

/**
 * @param {string} code
 * @param {{problem: Problem, appraiser: Appraiser, onSize: (n: number) => void}} page
 * @param {AbortSignal} signal
 * @returns {Promise<Judgement>}
 */
export async function judge(code, { problem, appraiser, onSize }, signal) {
  /** @type {Pass[]} */
  const passes = [];
  const samples = [];
  for (const n of problem.sizes) {
    onSize(n);
    const attempt = await problem.attempt(code, n, signal);
    if (attempt.outcome.ending === "timeout" && looksSlow(problem, passes, n)) {
      const bill = await appraiser.appraise(code, passes, n, signal);
      return { code, attempt: { ...attempt, isTooSlow: true }, bill };
    }
    if (!isAccepted(attempt)) return { code, attempt, bill: null };
    passes.push({ n, cost: attempt.outcome.cost });
    if (n === problem.sample) samples.push(attempt);
  }
  const together = await problem.attemptTogether(code, signal);
  if (together && !isAccepted(together)) return { code, attempt: together, bill: null };
  return { code, attempt: samples[0], bill: await appraiser.appraise(code, passes, null, signal) };
}

/**
 * Otherwise, running out of time looks like an endless loop. judge/trial.py agrees.
 * @type {(problem: Problem, passes: Pass[], n: number) => boolean}
 */
function looksSlow(problem, passes, n) {
  const wasSlowing = passes.some(({ cost }) => cost.seconds >= problem.seconds(n) * SLOWING_SHARE);
  return wasSlowing || (passes.length > 0 && problem.cells(n) > LARGE_CELLS);
}

/** @type {(judgement: Judgement, sizeCount: number) => [tone: string, words: string]} */
export function statusOf({ attempt, bill }, count) {
  const isRight = isAccepted(attempt);
  if (bill && isCostly(bill)) return [isRight ? "costly" : "wrong", summariseCost(bill)];
  const words = isRight && count > 1 ? say(strings.all_accepted, { count }) : summaryOf(attempt);
  return [toneOf(attempt), words];
}
