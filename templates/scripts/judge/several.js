// One run that is given several sizes, as some judges give them. Twin of judge/several.py.

import { Answer } from "./answer.js";
import { cause } from "./causes/evidence.js";
import { END_ROWS, Output } from "./output.js";
import { first, stripEnd } from "./rows.js";
import { judge } from "./verdict.js";

/** @import { Family } from "../figure/family.js" */
/** @import { Figure } from "../figure/figure.js" */
/** @import { Cause } from "./causes/evidence.js" */
/** @import { Verdict } from "./verdict.js" */

/**
 * The verdict on the whole run. Its `n` is the size that it is about.
 * @param {Uint8Array} file
 * @param {Family} family
 * @param {number[]} sizes in the order of the input
 * @param {string | null} separator
 * @returns {Verdict}
 */
export function judgeSeveral(file, family, sizes, separator) {
  const parts = sizes.map((n) => ({ n, figure: family.figure(n) }));
  const room = parts.reduce((sum, { figure }) => sum + figure.rows + 1, END_ROWS);
  let rows = [...new Output(file, null, 0).rows(0, room)];

  /** @type {(part: (typeof parts)[0], lines: string[], known?: Cause) => Verdict} */
  function judged({ n }, lines, known) {
    const text = new TextEncoder().encode(lines.map((line) => `${line}\n`).join(""));
    const { name, fault } = judge(text, { family, n, separator: known ? null : separator });
    if (fault && known) Object.assign(fault, { causes: [known], remark: null, copies: [] });
    return { name, fault, n };
  }

  const verdicts = [];
  for (const [number, part] of parts.entries()) {
    const [height, following] = [part.figure.rows, parts.at(number + 1)];
    if (number && !rows.length)
      return judged(part, [], cause("several", { n: part.n }, "unanswered"));
    const verdict = judged(part, following ? rows.slice(0, height) : rows);
    if (verdict.name === "wrong") return verdict;
    const gap = following && wrongGap(rows.slice(height), following.figure, separator);
    if (gap) return judged(part, rows, gap);
    verdicts.push(verdict);
    rows = rows.slice(separator === null ? height : height + 1);
  }
  return verdicts.find(({ fault }) => fault) ?? verdicts[verdicts.length - 1];
}

/**
 * What is wrong between a figure and the next, given the rows after the first.
 * @type {(rows: string[], following: Figure, separator: string | null) => Cause | null}
 */
function wrongGap(rows, following, separator) {
  const lines = rows.slice(0, 2).map((row) => stripEnd(row));
  if (lines.length && separator !== null && lines.shift() !== separator) {
    return cause("several", { text: separator }, separator ? "separator" : "no-blank");
  }
  const startsBlank = lines[0] === "" && stripEnd(first(new Answer(following).rows()));
  return startsBlank ? cause("several", {}, "blank") : null;
}
