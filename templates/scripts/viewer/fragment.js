// A link's form, which later releases must go on reading:
// #view=TOP,LEFT,BOTTOM,RIGHT&cell=ROW,COLUMN&call=0.2.1, and then
// &at=return&depth=2&tab=why&whitespace=shown&shape=terminal&ahead=hidden&ink=plain

import { holds } from "../figure/box.js";

/** @import { Box } from "../figure/box.js" */
/** @import { Figure } from "../figure/figure.js" */

/**
 * @typedef {{row: number, column: number}} Cell
 * @typedef {Record<keyof typeof OPTIONS, boolean>} Options
 *
 * @typedef {object} Place all that a reader has set
 * @property {Box | null} view
 * @property {Cell | null} cell
 * @property {number[] | null} call
 * @property {boolean} isReturn
 * @property {number | null} depth
 * @property {string | null} tab
 * @property {Options} options
 */

const TABS = ["depth", "steps", "why"];
/** The value that turns each option on. */
const OPTIONS = { whitespace: "shown", shape: "terminal", ahead: "hidden", ink: "plain" };
const KEYS = ["view", "cell", "call", "depth", "tab", ...Object.keys(OPTIONS)];

/**
 * Whether a fragment is the viewer's, rather than the name of something else on the page.
 * @param {string} fragment
 */
export const isPlace = (fragment) =>
  !fragment || KEYS.some((key) => `&${fragment}`.includes(`&${key}=`));

/**
 * A part that is damaged, or names nothing in this figure, counts as absent.
 * @param {string} fragment
 * @param {Figure} figure
 * @returns {Place}
 */
export function parsePlace(fragment, figure) {
  const parts = new URLSearchParams(fragment);
  /** @type {(name: string, separator?: string) => number[] | null} */
  const numbers = (name, separator = ",") => {
    const text = parts.get(name);
    const words = text === "" ? [] : text?.split(separator);
    return words?.every((word) => /^-?\d{1,9}$/.test(word)) ? words.map((w) => +w || 0) : null;
  };
  const [view, cell, call] = [numbers("view"), numbers("cell"), numbers("call", ".")];
  const isCell = cell?.length === 2 && holds(figure.box, cell[0], cell[1]);
  const depth = numbers("depth");
  const isDepth = depth?.length === 1 && depth[0] >= 0 && depth[0] <= figure.root.piece.depth;
  const isOn = (/** @type {keyof Options} */ name) => parts.get(name) === OPTIONS[name];
  const place = {
    view: view?.length === 4 ? boxMeeting(figure, view) : null,
    cell: isCell ? { row: cell[0], column: cell[1] } : null,
    call: call && figure.callsAlong(call).length ? call : null,
    isReturn: parts.get("at") === "return",
    depth: isDepth ? depth[0] : null,
    options: {
      whitespace: isOn("whitespace"),
      shape: isOn("shape"),
      ahead: isOn("ahead"),
      ink: isOn("ink"),
    },
  };
  return { ...place, tab: TABS.find((tab) => tab === parts.get("tab")) ?? impliedTab(place) };
}

/** @param {Place} place */
export function formatPlace(place) {
  const { view, cell, call, isReturn, depth, tab, options } = place;
  const names = /** @type {(keyof Options)[]} */ (Object.keys(OPTIONS));
  const parts = [
    view && `view=${view.top},${view.left},${view.bottom},${view.right}`,
    cell && `cell=${cell.row},${cell.column}`,
    call && `call=${call.join(".")}`,
    call && isReturn && "at=return",
    depth !== null && `depth=${depth}`,
    tab && tab !== impliedTab(place) && `tab=${tab}`,
    ...names.map((name) => options[name] && `${name}=${OPTIONS[name]}`),
  ];
  return parts.filter(Boolean).join("&");
}

/** @param {Pick<Place, "call" | "cell" | "depth">} place */
function impliedTab({ call, cell, depth }) {
  if (call) return "steps";
  if (cell) return "why";
  return depth === null ? null : "depth";
}

/** @type {(figure: Figure, edges: number[]) => Box | null} */
function boxMeeting({ rows, columns }, [top, left, bottom, right]) {
  const down = Math.max(top, 0) < Math.min(bottom, rows);
  const across = Math.max(left, 0) < Math.min(right, columns);
  return down && across ? { top, left, bottom, right } : null;
}
