// Holes that are not made, or are made in the wrong place: the slips of a program that erases.

import { holds } from "../../figure/box.js";
import { cellAt, columnOf, rowOf, without } from "./cells.js";
import { cause } from "./evidence.js";

/** @import { Marks } from "./cells.js" */
/** @import { Facts } from "./evidence.js" */
/** @import { Closeup } from "./closeup.js" */

const STEPS = [cellAt(-1, 0), cellAt(1, 0), cellAt(0, -1), cellAt(0, 1)];

/**
 * Whether whole holes are filled in, with at most as many blanks turning up elsewhere.
 * @param {Closeup} closeup
 */
export function swappedHoles(closeup) {
  const { holes, spoilt, stray } = survey(closeup);
  const filled = spoilt.flat();
  const areWhole = filled.every((cell) => closeup.got.has(cell));
  if (!spoilt.length || !areWhole || stray.length > filled.length) return null;
  const facts = { ...about(spoilt[0]), count: spoilt.length, total: holes.length };
  if (!stray.length) return cause("unmade-hole", facts);
  const found = { found_row: rowOf(stray[0]), found_column: columnOf(stray[0]) };
  return cause("misplaced-hole", { ...facts, ...found });
}

/**
 * Whether the only fault is one hole that is too small, or holes that reach too far.
 * @param {Closeup} closeup
 */
export function resizedHoles(closeup) {
  const { holes, spoilt, stray } = survey(closeup);
  if (spoilt.length) {
    const isAlone = spoilt.length === 1 && !stray.length;
    return isAlone ? cause("resized-hole", about(spoilt[0]), "small") : null;
  }
  const overruns = holes.map((hole) =>
    stretched(closeup, hole).filter((at) => closeup.wanted.has(at)),
  );
  if (!stray.length || new Set(overruns.flat()).size < stray.length) return null;
  const sizes = overruns.map((cells) => cells.length);
  return cause("resized-hole", about(holes[sizes.indexOf(Math.max(...sizes))]), "large");
}

/**
 * The right figure's holes, those with marks in them, and the blanks where marks belong.
 * There are no holes if the output has another mark, or one outside the figure.
 * @param {Closeup} closeup
 */
function survey({ got, wanted }) {
  const [inside, marks] = [insideOf(wanted), new Set(wanted.values())];
  const isOutlined = [...got].every(
    ([cell, mark]) => inside.has(cell) && marks.has(mark) && (wanted.get(cell) ?? mark) === mark,
  );
  const holes = isOutlined ? [...regions(without(inside, wanted))] : [];
  const spoilt = holes.filter((hole) => hole.some((cell) => got.has(cell)));
  return { holes, spoilt, stray: without(wanted, got) };
}

/**
 * The cells over which the whole hole can slide, each way, without meeting a mark.
 * @type {(closeup: Closeup, hole: number[]) => number[]}
 */
function stretched({ grid, got }, hole) {
  const [own, reach] = [new Set(hole), new Set(hole)];
  /** @param {number} cell */
  const isFree = (cell) => holds(grid, rowOf(cell), columnOf(cell)) && !got.has(cell);
  for (const step of STEPS) {
    /** @param {number[]} cells */
    const slid = (cells) => cells.map((cell) => cell + step).filter((cell) => !own.has(cell));
    for (let edge = slid(hole); edge.length && edge.every(isFree); edge = slid(edge)) {
      for (const cell of edge) reach.add(cell);
    }
  }
  return [...reach];
}

/** @type {(hole: number[]) => Facts} */
const about = ([cell]) => ({
  row: rowOf(cell),
  column: columnOf(cell),
});

/**
 * The cells from the first mark of each row to its last.
 * @param {Marks} marks
 */
function insideOf(marks) {
  /** @type {Set<number>} */
  const inside = new Set();
  let previous = -Infinity;
  for (const cell of marks.keys()) {
    const start = rowOf(previous) === rowOf(cell) ? previous : cell;
    for (let at = start; at <= cell; at++) inside.add(at);
    previous = cell;
  }
  return inside;
}

/**
 * The connected parts of `cells`, which are in reading order.
 * @param {number[]} cells
 */
function* regions(cells) {
  const left = new Set(cells);
  for (const start of cells) {
    if (!left.delete(start)) continue;
    const region = [start];
    for (const cell of region) {
      for (const step of STEPS) if (left.delete(cell + step)) region.push(cell + step);
    }
    yield region;
  }
}
