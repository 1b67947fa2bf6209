// Where each line of the text really ends, which is what a judge is fussy about.

import { spanOf } from "../shapes.js";
import { ACCENT } from "./palette.js";

/** @import { Box } from "../../figure/box.js" */
/** @import { Figure } from "../../figure/figure.js" */
/** @import { Sheet } from "./canvas.js" */

/**
 * A function from a row to the length of its line.
 * @param {Figure} figure
 * @returns {(row: number) => number}
 */
export function rowEnds({ lengths, padded, columns, root }) {
  if (lengths) return (row) => lengths[row] ?? 0;
  if (padded) return () => columns;
  return (row) => Math.max(0, root.column + spanOf(root.piece, row - root.row)[1]);
}

/**
 * Tints each line as far as it goes, and close up marks its end.
 * @param {Sheet} sheet
 * @param {Box} window
 * @param {(row: number) => number} rowEnd
 * @param {boolean} isLegible
 */
export function washText({ context, view, palette }, window, rowEnd, isLegible) {
  const left = Math.max(0, view.x(0));
  const stride = Math.ceil(1 / view.cellHeight);
  context.save();
  context.fillStyle = palette.colours[ACCENT];
  context.font = `${view.size * 0.8}px ${palette.font}`;
  context.textBaseline = "middle";
  for (let row = window.top; row < window.bottom; row += stride) {
    const right = Math.min(view.x(rowEnd(row)), view.width);
    const top = Math.round(view.y(row));
    context.globalAlpha = 0.12;
    context.fillRect(left, top, Math.max(0, right - left), Math.round(view.y(row + stride)) - top);
    context.globalAlpha = 1;
    if (isLegible) context.fillText("↵", right + 1, view.y(row + 0.5));
  }
  context.restore();
}
