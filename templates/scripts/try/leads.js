// What a trace shows by itself, and the step that shows it. None of this says which line is wrong.

import strings from "../../strings/try.json" with { type: "json" };
import { say } from "../words.js";

/** @import { Attempt } from "./problem.js" */
/** @import { WrongReturn } from "./trace/returns.js" */
/** @import { Replay } from "./trace/replay.js" */

/**
 * @typedef {object} Lead
 * @property {string} words
 * @property {number} time in the trace
 * @property {string[]} [calls]
 */

const REPEATS_SHOWN = 6;
// A loop that reads all its input catches one of these at the end. That is no mistake.
const END_OF_INPUT = ["EOFError", "ValueError"];

/** @type {Partial<Record<string, {en: string, ko: string}>>} */
const CUTS = {
  steps: strings.cut_steps,
  cells: strings.cut_cells,
  depth: strings.cut_depth,
  time: strings.cut_time,
};

/**
 * @param {Attempt} attempt
 * @param {Replay} replay
 * @param {string} ending of the traced run
 * @param {WrongReturn | null} wrongReturn
 * @returns {Lead | null}
 */
export function leadFor({ outcome, verdict }, replay, ending, wrongReturn) {
  const { failure, steps } = replay.trace;
  const [kind, , line] = steps[steps.length - 1];
  if (failure !== null && outcome.error?.type !== "RecursionError") {
    return { words: say(strings.lead_error), time: failure };
  }
  const runaway = verdict ? null : runawayIn(replay, ending === "depth" || failure !== null);
  if (runaway) return runaway;
  if (kind === "cut") {
    const words = say(CUTS[ending] ?? strings.cut_flood, { line });
    return { words, time: steps.length - 2 };
  }
  if (verdict?.name !== "wrong") return null;
  if (!wrongReturn) return ofCaughtError(replay);
  const { label, end } = wrongReturn.call;
  return { words: say(strings.lead_return, { call: label }), time: end };
}

/**
 * The top of the last stack, as far as the first call that repeats an earlier one.
 * @type {(replay: Replay, isTooDeep: boolean) => Lead | null}
 */
function runawayIn({ calls, trace }, isTooDeep) {
  const last = calls[calls.length - 1];
  const stack = last.stack.slice(1);
  const alike = calls.filter(({ name }) => name === last.name);
  // A recursion whose work grows at every level runs out of time before it gets too deep.
  const onlyDeepens = alike.length > 2 && alike.every(({ end }) => trace.steps[end][0] === "cut");
  if (!stack.length || !(isTooDeep || onlyDeepens)) return null;
  const labels = stack.map(({ label }) => label);
  const again = labels.findIndex((label, depth) => labels.indexOf(label) < depth);
  const end = Math.min(again < 0 ? REPEATS_SHOWN : again + 2, stack.length);
  const shown = labels.slice(Math.max(0, end - REPEATS_SHOWN), end);
  const repeat = again < 0 ? null : stack[again];
  return {
    words: repeat ? say(strings.lead_repeats, { call: repeat.label }) : say(strings.lead_deeper),
    calls: [...(end > REPEATS_SHOWN ? ["…"] : []), ...shown, "…"],
    time: stack[end - 1].start,
  };
}

/** @type {(replay: Replay) => Lead | null} */
function ofCaughtError({ trace: { steps } }) {
  const time = steps.findIndex(
    ([kind, , , type]) => kind === "error" && !END_OF_INPUT.includes(type),
  );
  if (time < 0) return null;
  const [, , line, type] = steps[time];
  return { words: say(strings.lead_caught, { line, type }), time };
}
