// For a recursion that returns rows: the first call whose picture is wrong.

import { rowsOf } from "../../judge/causes/cells.js";
import { codeAt, kindOf, SAME, SPACE } from "../../judge/kinds.js";
import { Differences } from "../../viewer/draw/differences.js";

/** @import { TracedCall } from "./trace.js" */
/** @import { Replay } from "./replay.js" */

/** @typedef {{call: TracedCall, differences: Differences | null}} WrongReturn */

/**
 * The last call to return, if its picture is what the program printed.
 * @param {Replay} replay
 */
export function printedReturn({ returning, lines }) {
  const last = returning.at(-1);
  const printed = lines.slice(0, last?.rows?.length);
  return last?.rows && textOf(last.rows) === textOf(printed) ? last : null;
}

/**
 * We can't tell from a call's arguments which part it should draw, so an inner picture counts as
 * right if it is any part of the figure. If the program changes the pictures before it prints
 * them, none is judged.
 * @param {Replay} replay
 * @returns {WrongReturn | null}
 */
export function firstWrongReturn(replay) {
  const outermost = printedReturn(replay);
  if (!outermost) return null;
  const { right } = replay;
  const parts = right.pieces.filter(({ label }) => label).map(rowsOf);
  const whole = rowsOf(right.root.piece);
  for (const call of replay.returning) {
    const rows = call.rows ?? [];
    const candidates = call === outermost ? [whole] : parts;
    // A program may start from something smaller than any part of ours.
    if (call !== outermost && parts.every((part) => rows.length < part.length)) continue;
    if (candidates.some((part) => textOf(part) === textOf(rows))) continue;
    const alike = candidates.filter((part) => call === outermost || part.length === rows.length);
    return { call, differences: alike.length === 1 ? differencesOf(rows, alike[0]) : null };
  }
  return null;
}

/** @param {string[]} rows */
const textOf = (rows) =>
  rows
    .map((row) => row.trimEnd())
    .join("\n")
    .trimEnd();

/** @type {(got: string[], wanted: string[]) => Differences} */
function differencesOf(got, wanted) {
  const runs = [];
  for (let row = 0; row < Math.max(got.length, wanted.length); row++) {
    const [mine, theirs] = [got[row] ?? "", wanted[row] ?? ""];
    for (let column = 0; column < Math.max(mine.length, theirs.length); column++) {
      const kind = kindOf(codeAt(mine, column), codeAt(theirs, column), SPACE);
      if (kind !== SAME) runs.push(row, column, 1, kind);
    }
  }
  return new Differences(runs);
}
