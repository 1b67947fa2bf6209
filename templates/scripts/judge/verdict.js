// One of three verdicts on an output, with what it takes to explain it. Twin of judge/verdict.py.

import { Answer } from "./answer.js";
import { diagnose } from "./causes/find.js";
import { compare } from "./compare.js";
import { Output } from "./output.js";
import { first, stripEnd, take } from "./rows.js";
import { visible } from "./visible.js";

/** @import { Family } from "../figure/family.js" */
/** @import { Cause, Copy } from "./causes/evidence.js" */
/** @import { Cell } from "./compare.js" */
/** @import { Rows } from "./rows.js" */

/**
 * @typedef {{family: Family, n: number, separator: string | null}} Question
 * @typedef {{top: number, left: number, got: string[], wanted: string[]}} Excerpt
 *
 * @typedef {object} Fault the first place where an output goes wrong
 * @property {number} row
 * @property {number} column
 * @property {Excerpt} excerpt
 * @property {number} count the cells that differ or, where only whitespace is wrong, the rows
 * @property {number} missing
 * @property {number} extra
 * @property {{label: string, row: number, column: number, path: number[]}[]} calls
 * @property {Cause[]} causes each of them accounts for the output by itself
 * @property {Cause | null} remark what is right, where there is no cause
 * @property {number[]} runs
 * @property {Copy[]} copies those that the causes name
 *
 * @typedef {object} Verdict plain data, so that it can leave the worker
 * @property {"accepted" | "whitespace" | "wrong" | "refused"} name
 * @property {Fault} [fault]
 * @property {number} [n] in a run of several sizes, the one that it is about
 * @property {{limit: number, unit: "bytes" | "rows" | "columns"}} [excess] why it was refused,
 *   unless it could not be read
 */

const EXCERPT_ROWS = 7;
const EXCERPT_COLUMNS = 24;

/**
 * May throw `TooLargeError`.
 * @param {Uint8Array} file
 * @param {Question} question
 * @returns {Verdict}
 */
export function judge(file, { family, n, separator }) {
  const figure = family.figure(n);
  const answer = new Answer(figure);
  const endsLikeSeparator = stripEnd(first(answer.rows(figure.rows - 1))) === separator;
  const output = new Output(file, separator, endsLikeSeparator ? figure.rows : 0);
  const found = compare(output, answer);
  const cell = found.first ?? found.firstRagged;
  if (!cell) return { name: "accepted" };
  const [row, column] = cell;
  const { missing, extra, runs } = found;
  const fault = {
    row,
    column,
    missing,
    extra,
    runs,
    copies: [],
    excerpt: excerpt(output, answer, cell),
  };
  if (!found.first) {
    return {
      name: "whitespace",
      fault: { ...fault, count: found.raggedRows, calls: [], causes: [], remark: null },
    };
  }
  const chain = row < figure.rows && column < figure.columns ? figure.callsTo(row, column) : [];
  const calls = chain.map(({ label, row, column, path }) => ({ label, row, column, path }));
  const { causes, remark } = diagnose({ output, answer, found, cell, n, family });
  const copies = causes.find((cause) => cause.copies.length)?.copies ?? [];
  return { name: "wrong", fault: { ...fault, count: found.cells, calls, causes, remark, copies } };
}

/** @type {(output: Output, answer: Answer, cell: Cell) => Excerpt} */
function excerpt(output, answer, [row, column]) {
  const top = Math.max(row - (EXCERPT_ROWS >> 1), 0);
  const left = column < EXCERPT_COLUMNS - 4 ? 0 : column - EXCERPT_COLUMNS / 2;

  /** @param {Rows} rows */
  function crop(rows) {
    const lines = [];
    for (const line of take(rows, EXCERPT_ROWS)) {
      lines.push(visible(line.slice(left, left + EXCERPT_COLUMNS)));
    }
    return lines;
  }

  return { top, left, got: crop(output.rows(top)), wanted: crop(answer.rows(top)) };
}
