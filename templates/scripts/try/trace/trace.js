// A program's run, as tracing/recorder.py reports it.

import strings from "../../../strings/try.json" with { type: "json" };
import { enclosing } from "../../figure/box.js";
import { say } from "../../words.js";

/** @import { Box } from "../../figure/box.js" */
/** @import { Cell } from "../../viewer/fragment.js" */

/**
 * @typedef {[step: number, call: number, line: number, row: number, column: number, text: string]} Write
 * @typedef {"call" | "line" | "error" | "return" | "unwind" | "cut"} Kind
 *
 * @typedef {object} Made
 * @property {string} name
 * @property {[string, string][]} arguments
 * @property {number | null} caller
 * @property {number | null} site the caller's line
 * @property {string[]} [rows] the picture that it returned
 *
 * @typedef {object} Trace
 * @property {Made[]} calls the first is the program itself
 * @property {[kind: Kind, call: number, line: number, values: string][]} steps
 * @property {number | null} failure the step at which the error that ended the program was raised
 * @property {{name: string, is_printed: boolean, writes: Write[]} | null} grid
 * @property {Write[]} printed
 */

export class TracedCall {
  /** @type {TracedCall[]} */
  children = [];
  /**
   * The cells that it changed, itself or through its calls.
   * @type {Box | null}
   */
  box = null;
  /** Its number only picks its colour, and would mean nothing to the reader. */
  badge = "•";
  /** Its first and last steps. */
  start = 0;
  end = 0;

  /**
   * @param {Made} made
   * @param {TracedCall | null} caller
   */
  constructor({ name, arguments: values, site, rows }, caller) {
    this.name = name;
    this.caller = caller;
    this.site = site;
    this.rows = rows;
    this.number = caller ? caller.children.push(this) - 1 : null;
    const given = values.map(([key, value]) => `${key}=${value}`).join(", ");
    this.label = caller ? `${name}(${given})` : say(strings.main_program);
    this.facts = [site ?? ""];
  }

  /** From the program itself down to this call. */
  get stack() {
    /** @type {TracedCall[]} */
    const stack = [this];
    for (let call = this.caller; call; call = call.caller) stack.push(call);
    return stack.reverse();
  }

  /** @param {number} line */
  at(line) {
    const waiting = this.stack.flatMap(({ site }) => site ?? []);
    return { line, waiting, values: this.caller ? this.label : "" };
  }
}

/**
 * @param {Trace} trace
 * @param {Write[]} writes those that give the calls their places
 */
export function callsOf({ calls: made, steps }, writes) {
  /** @type {TracedCall[]} */
  const calls = [];
  for (const each of made) {
    calls.push(new TracedCall(each, each.caller === null ? null : calls[each.caller]));
  }
  steps.forEach(([kind, number], index) => {
    // A call that the trace cut short ends with the trace.
    if (kind === "call") Object.assign(calls[number], { start: index, end: steps.length - 1 });
    if (kind === "return" || kind === "unwind") calls[number].end = index;
  });
  /** @type {(call: TracedCall | null, box: Box | null) => void} */
  const extend = (call, box) => {
    if (call?.caller && box) call.box = enclosing(call.box ?? box, box);
  };
  for (const [, number, , top, left, text] of writes) {
    extend(calls[number], { top, left, bottom: top + 1, right: left + text.length });
  }
  for (const call of [...calls].reverse()) extend(call.caller, call.box);
  return calls;
}

/**
 * The names of the functions that call themselves, directly or through others.
 * @param {TracedCall[]} calls
 */
export function recursiveNames(calls) {
  const names = new Set();
  for (const { name, caller } of calls) {
    if (!names.has(name) && caller?.stack.some((outer) => outer.name === name)) names.add(name);
  }
  return names;
}

/** @type {(writes: Write[], cell: Cell) => Write | undefined} */
export const lastWrite = (writes, { row, column }) =>
  writes
    .filter(
      ([, , , top, left, text]) => top === row && left <= column && column < left + text.length,
    )
    .at(-1);

/**
 * The rows after these writes. Where two reach one cell, the later wins.
 * @param {Write[]} writes
 */
export function rowsAfter(writes) {
  /** @type {string[][]} */
  const rows = [];
  for (const [, , , row, column, text] of writes) {
    rows[row] ??= [];
    for (let i = 0; i < text.length; i++) rows[row][column + i] = text[i];
  }
  return Array.from(rows, (cells = []) => Array.from(cells, (cell = " ") => cell).join(""));
}
