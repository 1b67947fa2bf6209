// Where an output differs from the answer, and by how much. Twin of judge/compare.py.

import { sameRow } from "./answer.js";
import { codeAt, EXTRA, kindOf, MISSING, SAME } from "./kinds.js";
import { zip } from "./rows.js";

/** @import { Answer } from "./answer.js" */
/** @import { Output } from "./output.js" */

/**
 * @typedef {[row: number, column: number]} Cell
 *
 * @typedef {object} Comparison
 * @property {Cell} [first] the first cell that differs, trailing spaces aside
 * @property {number[]} firstPair what the output has there, and what the answer has, as codes
 * @property {number} cells
 * @property {number} missing
 * @property {number} extra
 * @property {number[]} runs row, column, length and kind of each stretch of differing cells
 * @property {Cell} [firstRagged] where a right row first ends too early or goes on too long
 * @property {number} raggedRows
 */

const MAX_RUNS = 200_000;

/**
 * @param {Output} output
 * @param {Answer} answer
 */
export function compare(output, answer) {
  /** @type {Comparison} */
  const found = { firstPair: [], cells: 0, missing: 0, extra: 0, runs: [], raggedRows: 0 };
  let row = 0;
  for (const [got, wanted] of zip(output.rows(), answer.rows())) {
    if (!sameRow(got, wanted)) {
      tally(found, answer, row, got, wanted);
    } else if (row < output.height && isRagged(answer, got, wanted)) {
      found.firstRagged ??= [row, Math.min(got.length, wanted.length)];
      found.raggedRows++;
    }
    row++;
  }
  return found;
}

/** @type {(answer: Answer, got: string, wanted: string) => boolean} */
const isRagged = (answer, got, wanted) =>
  answer.figure.padded ? got.length < wanted.length : got.length > wanted.length;

/** @type {(found: Comparison, answer: Answer, row: number, got: string, wanted: string) => void} */
function tally(found, answer, row, got, wanted) {
  const background = answer.figure.background.charCodeAt(0);
  const width = Math.max(got.length, wanted.length);
  let [start, kind] = [0, SAME];
  // One column past both rows is always the same, and so ends the last run.
  for (let column = 0; column <= width; column++) {
    const next = kindOf(codeAt(got, column), codeAt(wanted, column), background);
    if (next === kind) continue;
    if (kind !== SAME) addRun(found, row, start, column - start, kind);
    if (!found.first) {
      found.first = [row, column];
      found.firstPair = [codeAt(got, column), codeAt(wanted, column)];
    }
    start = column;
    kind = next;
  }
}

/** @type {(found: Comparison, row: number, column: number, length: number, kind: number) => void} */
function addRun(found, row, column, length, kind) {
  found.cells += length;
  if (kind === MISSING) found.missing += length;
  if (kind === EXTRA) found.extra += length;
  if (found.runs.length < 4 * MAX_RUNS) found.runs.push(row, column, length, kind);
}
