// What the explorer knows of a recursion. A figure's pieces are one source of it, and the trace of
// a learner's program is the other.

/** @import { Box } from "../../figure/box.js" */
/** @import { Figure } from "../../figure/figure.js" */
/** @import { Differences } from "../draw/differences.js" */
/** @import { Sheet } from "../draw/canvas.js" */
/** @import { Copy } from "../../judge/causes/evidence.js" */
/** @import { Tint } from "../draw/tint.js" */
/** @import { Cell } from "../fragment.js" */

/**
 * @typedef {object} Listed a call, as the panel's table shows it
 * @property {string} label
 * @property {number | null} number among the calls that its caller makes
 * @property {string} [badge] what is shown in place of that number
 * @property {Box | null} box where it draws
 * @property {(string | number)[]} facts one for each further column
 *
 * @typedef {object} Scene what is on the screen
 * @property {Figure} figure
 * @property {Tint} tint
 * @property {Differences | null} differences
 * @property {Copy[]} copies
 *
 * @typedef {object} Position a place in the program's text
 * @property {number} line
 * @property {number[]} [alongside] other lines that run in the same step
 * @property {number[]} waiting the lines that the callers will go on from
 * @property {string} values
 *
 * @typedef {object} Account all that the explorer shows about one step or one cell
 * @property {string} words
 * @property {Listed[]} calls outermost first
 * @property {Partial<Scene>} scene what it changes on the screen
 * @property {(sheet: Sheet) => void} annotate
 * @property {Position | null} position
 *
 * @typedef {object} Event
 * @property {"call" | "line" | "return"} kind
 * @property {Listed} call after a return, it is no longer among the `calls`
 * @property {number} end the step at which that call returns
 * @property {number} callerEnd the same for its caller, or the last step
 * @property {number[]} [path] the call's address, if it has one
 *
 * @typedef {Account & Event} Step
 *
 * @typedef {object} CallTree
 * @property {number} total how many steps there are
 * @property {Node[]} code the program's lines, if it has a text
 * @property {(index: number) => Step} step
 * @property {(cell: Cell) => Account} why
 */

/**
 * The step at which the call that is starting, or that comes next, has finished.
 * @type {(tree: CallTree, index: number) => number}
 */
export function stepOver(tree, index) {
  const now = tree.step(index);
  if (now.kind === "call" || index === tree.total - 1) return now.end;
  const next = tree.step(index + 1);
  return next.kind === "call" ? next.end : index + 1;
}

/**
 * The step at which the call around this call or line has finished.
 * @type {(tree: CallTree, index: number) => number}
 */
export function stepOut(tree, index) {
  const { kind, end, callerEnd } = tree.step(index);
  return kind === "line" ? end : callerEnd;
}
