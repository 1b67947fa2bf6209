// A straight line that a call draws itself, beside its children.

import { cellAt, columnOf, rowOf, without } from "./cells.js";
import { cause } from "./evidence.js";

/** @import { Closeup } from "./closeup.js" */

/**
 * Whether all that is missing lies on one line, with no more strays than that line has.
 * @param {Closeup} closeup
 */
export function brokenLine(closeup) {
  const lost = without(closeup.wanted, closeup.got);
  const strays = closeup.differing().length - lost.length;
  for (const part of lost.length ? closeup.call.piece.parts : []) {
    const { label, run } = part.piece;
    if (label || !run || strays > run[1]) continue;
    const [, total, down, across] = run;
    const [row, column] = [closeup.call.row + part.row, closeup.call.column + part.column];
    const cells = Array.from({ length: total }, (_, i) =>
      cellAt(row + i * down, column + i * across),
    );
    if (!lost.every((cell) => cells.includes(cell))) continue;
    const end = { to_row: rowOf(cells[total - 1]), to_column: columnOf(cells[total - 1]) };
    const facts = { row, column, ...end, count: lost.length, total };
    return cause("broken-line", facts, strays ? "astray" : "");
  }
  return null;
}
