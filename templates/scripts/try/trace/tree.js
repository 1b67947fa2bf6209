// A learner's trace, as the explorer steps through it.

import strings from "../../../strings/try.json" with { type: "json" };
import { outlineStack } from "../../viewer/draw/outlines.js";
import { ACCENT, FAINT, INK } from "../../viewer/draw/palette.js";
import { plainTint } from "../../viewer/draw/tint.js";
import { grouped, say } from "../../words.js";
import { figureOf } from "../picture.js";
import { rowsAfter } from "./trace.js";
import { explainWrite } from "./why.js";

/** @import { Tint } from "../../viewer/draw/tint.js" */
/** @import { CallTree, Scene, Step } from "../../viewer/explorer/tree.js" */
/** @import { Cell } from "../../viewer/fragment.js" */
/** @import { Replay } from "./replay.js" */
/** @import { WrongReturn } from "./returns.js" */
/** @import { Kind, TracedCall } from "./trace.js" */

/** What was just written, what was there before, and what is still to come. */
const LAYERS = [ACCENT, INK, FAINT];
/** @type {Tint} */
const LAYERED = { colour: INK, child: (number) => plainTint(LAYERS[number]) };

/** @type {Record<Kind, Step["kind"]>} */
const KINDS = {
  call: "call",
  line: "line",
  error: "line",
  return: "return",
  unwind: "return",
  cut: "return",
};

/**
 * Not every step of the trace is shown. An `index` counts the shown ones, and a `time` counts all.
 * @implements {CallTree}
 */
export class TraceTree {
  #replay;
  #times;
  #wrongReturn;

  /**
   * @param {Replay} replay
   * @param {Node[]} code
   * @param {{wrongReturn?: WrongReturn | null, pinned?: number}} findings to point out: a call, and
   *   the time of a step that is shown even if others of its kind are not
   */
  constructor(replay, code, { wrongReturn, pinned } = {}) {
    this.code = code;
    this.#replay = replay;
    this.#wrongReturn = wrongReturn;
    const isShown = (/** @type {Kind} */ kind) => kind !== "line" || !replay.goesByCall;
    this.#times = replay.trace.steps.flatMap(([kind], time) =>
      isShown(kind) || time === pinned ? time : [],
    );
    this.total = this.#times.length;
  }

  /** @param {number} time */
  indexAt(time) {
    return this.#times.findIndex((shown) => shown >= time);
  }

  /**
   * @param {number} index
   * @returns {Step}
   */
  step(index) {
    const { trace, calls, returning, right } = this.#replay;
    const time = this.#times[index];
    const [kind, number, line, values] = trace.steps[time];
    const call = calls[number];
    const { stack } = call;
    const isReturn = KINDS[kind] === "return";
    const position = call.at(line);
    return {
      kind: KINDS[kind],
      // Returned pictures are shown from the figure's corner, so the camera must be there.
      call: returning.length ? { ...call, box: right.box } : call,
      end: this.indexAt(call.end),
      callerEnd: this.indexAt((call.caller ?? call).end),
      words: say(this.#wordingOf(kind, call), {
        number: grouped(number),
        total: grouped(calls.length - 1),
        site: call.site ?? "",
        height: call.rows?.length ?? 0,
        line,
        values,
      }),
      calls: isReturn ? stack.slice(0, -1) : stack,
      scene: this.#sceneAt(index, call, isReturn),
      annotate: (sheet) => outlineStack(sheet, stack),
      position: kind === "line" && values ? { ...position, values } : position,
    };
  }

  /** @param {Cell} cell */
  why(cell) {
    return explainWrite(this.#replay, cell);
  }

  /** @type {(kind: Kind, call: TracedCall) => {en: string, ko: string}} */
  #wordingOf(kind, call) {
    if (kind === "line") return strings.step_line;
    if (kind === "error") return strings.step_error;
    if (kind === "cut") return strings.step_cut;
    if (kind === "call") return call.caller ? strings.step_call : strings.step_start;
    if (!call.caller) return strings.step_end;
    if (kind === "unwind") return strings.step_unwind;
    if (call === this.#wrongReturn?.call) return strings.step_wrong_return;
    if (call.rows && call.rows.length > 1) return strings.step_return_rows;
    return this.#replay.trace.steps[call.end][3] ? strings.step_return_value : strings.step_return;
  }

  /** @type {(index: number, call: TracedCall, isReturn: boolean) => Partial<Scene>} */
  #sceneAt(index, call, isReturn) {
    const { returning, right, writes, final } = this.#replay;
    const time = this.#times[index];
    /** @type {(...layers: string[][]) => Partial<Scene>} */
    const showing = (...layers) => ({
      figure: figureOf(layers, right),
      tint: LAYERED,
      differences: null,
    });
    if (isReturn && call === this.#wrongReturn?.call) {
      const { differences } = this.#wrongReturn;
      return { ...showing([], call.rows ?? []), differences, copies: [] };
    }
    if (isReturn && call.rows && (returning.length || call.rows.length > 1)) {
      return { ...showing(call.rows), copies: [] };
    }
    if (returning.length) {
      const latest = returning.filter(({ end }) => end <= time).at(-1);
      return { ...showing([], latest?.rows ?? []), copies: [] };
    }
    const since = isReturn && call.caller ? call.start : (this.#times[index - 1] ?? 0);
    const done = writes.filter(([step]) => step <= time);
    const fresh = done.filter(([step]) => step > since);
    return showing(rowsAfter(fresh), rowsAfter(done), final);
  }
}
