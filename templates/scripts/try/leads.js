// What a trace adds to a verdict: the call or the line to look at, and the step that shows it.

import strings from "../../strings/try.json" with { type: "json" };
import { say } from "../words.js";
import { culpritFor } from "./trace/culprit.js";
import { printedReturn } from "./trace/returns.js";
import { lastWrite } from "./trace/trace.js";

/** @import { Fault } from "../checker/verdict.js" */
/** @import { Attempt } from "./problem.js" */
/** @import { WrongReturn } from "./trace/returns.js" */
/** @import { TracedCall } from "./trace/trace.js" */
/** @import { Replay } from "./trace/replay.js" */

/**
 * @typedef {object} Lead
 * @property {string} words
 * @property {number} time in the trace
 * @property {number | null} [line] the one that the words single out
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
    return { words, time: steps.length - 2, line: verdict ? null : line };
  }
  if (verdict?.name !== "wrong" || !verdict.fault) return null;
  const { fault } = verdict;
  return (
    ofReturns(replay, fault, wrongReturn) ??
    ofCopy(replay, fault) ??
    ofCaughtError(replay) ??
    ofStray(replay, fault)
  );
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
    words: repeat ? say(strings.lead_repeats, named(repeat)) : say(strings.lead_deeper),
    line: repeat?.site,
    calls: [...(end > REPEATS_SHOWN ? ["…"] : []), ...shown, "…"],
    time: stack[end - 1].start,
  };
}

/** @type {(replay: Replay, fault: Fault, wrongReturn: WrongReturn | null) => Lead | null} */
function ofReturns(replay, fault, wrongReturn) {
  const outermost = printedReturn(replay);
  if (outermost && isAnotherSize(fault)) {
    return { words: say(strings.lead_other_size, named(outermost)), time: outermost.start };
  }
  if (!wrongReturn) return null;
  const { label, end } = wrongReturn.call;
  const line = replay.trace.steps[end][2];
  return { words: say(strings.lead_return, { call: label, line }), time: end, line };
}

/** @type {(replay: Replay, fault: Fault) => Lead | null} */
function ofCopy({ trace, calls, right }, { copies: [copy] }) {
  const culprit = copy && trace.grid?.is_printed && culpritFor(copy, calls, right);
  if (!culprit) return null;
  const { part, call, twin } = culprit;
  const again = twin?.site === call.site ? strings.lead_twice : strings.lead_again;
  const wordings = {
    drew: strings.lead_drew,
    again,
    idle: strings.lead_idle,
    around: strings.lead_around,
  };
  const words = say(wordings[part], { ...named(call), first: twin?.site ?? "" });
  // Of two calls that land on one place, either may be the wrong one.
  return { words, time: call.end, line: part === "drew" ? call.site : null };
}

/** @type {(replay: Replay) => Lead | null} */
function ofCaughtError({ trace: { steps } }) {
  const time = steps.findIndex(
    ([kind, , , type]) => kind === "error" && !END_OF_INPUT.includes(type),
  );
  if (time < 0) return null;
  const [, , line, type] = steps[time];
  return { words: say(strings.lead_caught, { line, type }), time, line };
}

/**
 * For a misplaced copy that no call of its own drew, such as one copied cell by cell.
 * @type {(replay: Replay, fault: Fault) => Lead | null}
 */
function ofStray({ trace, calls, right, lines, returning }, { copies: [copy] }) {
  if (!copy?.found || !trace.grid?.is_printed || returning.length) return null;
  const { top, left, bottom, right: edge } = copy.found;
  for (let row = Math.max(top, 0); row < bottom; row++) {
    for (let column = Math.max(left, 0); column < edge; column++) {
      const mark = lines[row]?.[column] ?? " ";
      const isStray = mark !== " " && mark !== right.background && !right.markAt(row, column);
      const write = isStray && lastWrite(trace.grid.writes, { row, column });
      if (!write) continue;
      const [time, number, line] = write;
      return {
        words: say(strings.lead_stray, { row, column, line, call: calls[number].label }),
        time,
      };
    }
  }
  return null;
}

/** @param {Fault} fault */
export function isAnotherSize({ causes }) {
  return causes.some(({ name }) => name === "other-size");
}

/** @param {TracedCall} call */
const named = ({ label, site }) => ({ call: label, line: site ?? "" });
