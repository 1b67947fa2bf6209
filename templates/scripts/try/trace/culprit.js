// Finds the learner's call that is behind a copy which a cause names.
// A call's box is the box around the cells that it changed.

/** @import { Box, Figure } from "../../figure.js" */
/** @import { Copy } from "../../viewer/draw/copies.js" */
/** @import { TracedCall } from "./trace.js" */

/**
 * @typedef {object} Culprit
 * @property {"drew" | "again" | "idle" | "around"} part it drew the copy; or it repeats its `twin`;
 *   or it changed nothing; or its calls drew all that lies around a copy that none of them drew
 * @property {TracedCall} call
 * @property {TracedCall} [twin]
 */

/** @type {(copy: Copy, calls: TracedCall[], right: Figure) => Culprit | null} */
export function culpritFor({ path, belongs, found }, calls, right) {
  const parent = right.callsAlong(path).at(belongs ? -2 : -1);
  if (!parent) return null;
  // A copy that lands on its neighbour changes nothing there, and the neighbour's call is innocent.
  const isTaken = parent.children().some(({ box }) => found && overlap(box, found) === 1);
  if (found && !isTaken) {
    const call = closest(calls, found, 0.5);
    return call?.box && area(call.box) <= area(found) ? { part: "drew", call } : null;
  }
  const splitting = calls.filter(({ children }) => children.length > 1);
  const around = closest(splitting, parent.box, 0);
  if (!around || around.drawsItself) return null;
  const idle = around.children.filter(({ box }) => !box);
  for (const call of idle) {
    const twin = around.children.find(({ box, label }) => box && label === call.label);
    if (twin) return { part: "again", call, twin };
  }
  // A program may well call itself for a hole too, and draw nothing there.
  const isOneForEach = around.children.length === parent.piece.children.length;
  return idle.length === 1 && isOneForEach
    ? { part: "idle", call: idle[0] }
    : { part: "around", call: around };
}

/**
 * The outermost of the calls whose changes best fill a box.
 * @type {(calls: TracedCall[], box: Box, least: number) => TracedCall | null}
 */
function closest(calls, box, least) {
  /** @type {TracedCall | null} */
  let best = null;
  let most = least;
  for (const call of calls) {
    const share = call.box ? overlap(call.box, box) : 0;
    if (share > most) [best, most] = [call, share];
  }
  return best;
}

/**
 * From 0 for boxes that are apart to 1 for the same box.
 * @type {(a: Box, b: Box) => number}
 */
function overlap(a, b) {
  const rows = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  const columns = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const shared = Math.max(rows, 0) * Math.max(columns, 0);
  return shared / (area(a) + area(b) - shared);
}

/** @param {Box} box */
const area = ({ top, left, bottom, right }) => (bottom - top) * (right - left);
