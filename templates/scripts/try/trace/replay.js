// What a trace says a program did: its calls, what it wrote, and the pictures that it returned.

import { callsOf, recursiveNames, rowsAfter } from "./trace.js";

/** @import { Figure } from "../../figure/figure.js" */
/** @import { Trace } from "./trace.js" */

export class Replay {
  /**
   * @param {Trace} trace
   * @param {Figure} right
   * @param {string[]} lines the program's output
   */
  constructor(trace, right, lines) {
    this.trace = trace;
    this.right = right;
    this.lines = lines;
    this.writes = trace.grid?.writes ?? trace.printed;
    this.final = rowsAfter(this.writes);
    this.calls = callsOf(trace, this.writes);
    const recursive = recursiveNames(this.calls);
    const pictures = this.calls.filter(({ name, rows }) => rows && recursive.has(name));
    /**
     * The calls of a recursion that returns its pictures, in the order in which they return.
     * A recursion that returns only single characters is testing cells, and does not count.
     */
    this.returning = pictures.some(({ rows }) => (rows?.join("").length ?? 0) > 1) ? pictures : [];
    this.returning.sort((a, b) => a.end - b.end);
    // Such a call's picture has no place until its caller gives it one.
    if (this.returning.length) for (const call of this.calls) call.box = null;

    const isDrawnByCalls = this.calls.some(({ name, box }) => box && recursive.has(name));
    /** Whether the run is best stepped through call by call, and not line by line. */
    this.goesByCall = Boolean(this.returning.length || (trace.grid && isDrawnByCalls));
  }

  /** The picture when the trace ends, for a program that never got to print it. */
  get drawn() {
    return this.returning.at(-1)?.rows ?? this.final;
  }
}
