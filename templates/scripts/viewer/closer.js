import { holds } from "../figure/box.js";
import { nearestMark } from "./shapes.js";

/** @import { Box } from "../figure/box.js" */
/** @import { Figure } from "../figure/figure.js" */
/** @import { View } from "./view.js" */

/**
 * Where the zoom button leads: towards what is selected, or else towards some ink, since the middle
 * of a fractal is often empty.
 * @type {(view: View, figure: Figure, subject: Box | null) => View}
 */
export function closerView(view, figure, subject) {
  const closer = view.zoomed(2);
  if (subject && view.shows(subject)) {
    return closer.centredOn((subject.top + subject.bottom) / 2, (subject.left + subject.right) / 2);
  }
  const mark = nearestMark(figure, view, view.cellWidth / view.cellHeight);
  const middle = closer.visible(undefined, Math.min(view.width, view.height) / 4);
  const isAstray = mark && !holds(middle, mark.row, mark.column);
  return isAstray ? closer.centredOn(mark.row + 0.5, mark.column + 0.5) : closer;
}
