// Copies that are misplaced, missing or extra, and copies that are in place but drawn wrongly.

import { holds, moved } from "../../figure/box.js";
import { cellAt, columnOf, heightOf, rowOf, widthOf } from "./cells.js";
import { bestCover } from "./cover.js";
import { cause } from "./evidence.js";
import { about, places } from "./places.js";
import { Search } from "./search.js";

/** @import { Box } from "../../figure/box.js" */
/** @import { Call } from "../../figure/figure.js" */
/** @import { Part } from "../../figure/piece.js" */
/** @import { Cover } from "./cover.js" */
/** @import { Cause, Facts } from "./evidence.js" */
/** @import { Closeup } from "./closeup.js" */

// How far outside its box a wrong base case is looked for.
const SPILLS = [0, 1, 2];

/** @type {(copy: Part) => Box} */
const boxOf = ({ piece, row, column }) => moved(piece.box, row, column);

/**
 * The largest copies of which the output is made, and which of them are out of place.
 * @param {Closeup} closeup
 */
export function rearranged(closeup) {
  const search = new Search(closeup);
  for (const level of closeup.levels) {
    const cover = bestCover(search, level);
    if (cover) return causeOf(closeup.call, cover);
  }
  return null;
}

/**
 * Whether one wrong shape stands in the place of every copy.
 * @param {Closeup} closeup
 */
export function wrongBase(closeup) {
  const search = new Search(closeup);
  for (const level of [...closeup.levels].reverse()) {
    const [{ piece, path, box, label }] = level;
    if (level.length < 2 || level.some((call) => call.piece !== piece)) continue;
    for (const spill of SPILLS) {
      const shape = commonMarks(closeup, level, spill);
      const rest = search.besides(level);
      const drawn = level.flatMap((call) => [...search.placed(shape, call)]);
      if (!shape.size || !search.isMadeOf(drawn, rest)) continue;
      const facts = { label, count: level.length };
      const form = level === closeup.levels.at(-1) ? "" : "larger";
      return cause("base-case", facts, form, [{ path, belongs: box, found: box }]);
    }
  }
  return null;
}

/**
 * Whether some of the smallest copies lack one and the same part.
 * @param {Closeup} closeup
 */
export function partMissing(closeup) {
  const level = closeup.levels.at(-1) ?? [];
  /** @param {Call} call */
  const lostBy = ({ piece, row, column }) =>
    [...closeup.shape(piece)]
      .filter(([offset, mark]) => closeup.got.get(cellAt(row, column) + offset) !== mark)
      .map(([offset]) => offset);
  const broken = level.filter((call) => lostBy(call).length);
  if (new Set(broken.map((call) => lostBy(call).join())).size !== 1) return null;
  const [part, shape] = [lostBy(broken[0]), [...closeup.shape(broken[0].piece).keys()]];
  const strays = closeup.differing().filter((cell) => closeup.got.has(cell)).length;
  if (part.length === shape.length || strays > part.length * broken.length) return null;
  const facts = { ...about(closeup.call, broken[0]), count: broken.length, total: level.length };
  const copies = broken.map(({ path, box }) => ({ path, belongs: box, found: box }));
  if (broken.length > 1) return cause("part-missing", facts, "", copies);
  // A single broken copy is named only if it has lost whole rows or columns.
  for (const [form, lineOf] of Object.entries({ rows: rowOf, columns: columnOf })) {
    const lines = new Set(part.map(lineOf));
    const inLines = shape.filter((cell) => lines.has(lineOf(cell)));
    if (!strays && inLines.length === part.length)
      return cause("part-missing", facts, form, copies);
  }
  return null;
}

/**
 * Whether a single mark is missing or extra.
 * @param {Closeup} closeup
 */
export function oneMark(closeup) {
  const [cell, ...others] = closeup.differing();
  const [got, wanted] = [closeup.got.get(cell), closeup.wanted.get(cell)];
  const text = got ?? wanted;
  if (closeup.call.path.length || others.length) return null;
  if (!text || (got && wanted)) return null;
  const facts = { row: rowOf(cell), column: columnOf(cell), text };
  return cause("one-mark", facts, got ? "extra" : "missing");
}

/**
 * Which children are entirely right. This is no cause, but it shows where to look.
 * @param {Closeup} closeup
 */
export function whatIsWhole(closeup) {
  if (!closeup.levels.length) return null;
  const differing = closeup.differing();
  const isBroken = closeup.levels[0].map(({ box }) =>
    differing.some((cell) => holds(box, rowOf(cell), columnOf(cell))),
  );
  const names = places(closeup.call);
  const whole = names.filter((_, i) => !isBroken[i]).join(" ");
  const broken = names.filter((_, i) => isBroken[i]).join(" ");
  return whole ? cause("whole", { whole, broken }, broken ? "" : "all") : null;
}

/**
 * The marks that all of these calls have, at most `spill` cells outside their box.
 * @type {(closeup: Closeup, level: Call[], spill: number) => Map<number, string>}
 */
function commonMarks({ got }, level, spill) {
  const { top, left, bottom, right } = level[0].piece.box;
  const anchors = level.map(({ row, column }) => cellAt(row, column));
  const shape = new Map();
  for (let row = top - spill; row < bottom + spill; row++) {
    for (let column = left - spill; column < right + spill; column++) {
      const offset = cellAt(row, column);
      const mark = got.get(anchors[0] + offset);
      if (mark && anchors.every((at) => got.get(at + offset) === mark)) shape.set(offset, mark);
    }
  }
  return shape;
}

/** @type {(root: Call, cover: Cover) => Cause} */
function causeOf(root, cover) {
  const [{ vacant }, strays] = [cover, cover.isCertain ? cover.strays : []];
  const moves = pair(root, vacant, strays);
  const copies = [
    ...vacant.map(({ path, box }, i) => ({
      path,
      belongs: box,
      found: moves ? boxOf(moves[i]) : null,
    })),
    ...(moves ? [] : strays).map((stray) => ({
      path: root.path,
      belongs: null,
      found: boxOf(stray),
    })),
  ];
  /** @type {Facts} */
  let facts = { others: cover.changes - 1 };
  if (strays.length) {
    const [{ piece, row, column }] = moves ?? strays;
    const wraps = Number(cover.edges === "wrap");
    facts = { ...facts, label: piece.label, found_row: row, found_column: column, wraps };
  }
  if (!vacant.length) return cause("extra-copy", facts, "", copies);
  facts = { ...facts, ...about(root, vacant[0]) };
  if (!cover.strays.length) return cause("missing-block", facts, "", copies);
  return cause("misplaced-copy", facts, moves ? "" : strays.length ? "unpaired" : "piled", copies);
}

/**
 * The stray that belongs in each vacant place. Null where the output can't tell.
 * @type {(root: Call, vacant: Call[], strays: Part[]) => Part[] | null}
 */
function pair(root, vacant, strays) {
  if (vacant.length !== strays.length) return null;
  if (strays.some((stray) => fillsABlock(root.box, boxOf(stray)))) return null;
  const moves = vacant.flatMap((call, place) =>
    strays
      .filter(({ piece }) => piece === call.piece)
      .map((stray) => ({ place, stray, step: [stray.row - call.row, stray.column - call.column] })),
  );
  const alike = new Map();
  for (const { step } of moves) alike.set(step.join(), (alike.get(step.join()) ?? 0) + 1);
  // A slip is in one argument, so it moves copies along one axis, and mostly the same way.
  moves.sort(
    ({ step: a }, { step: b }) =>
      Number(a.every(Boolean)) - Number(b.every(Boolean)) ||
      alike.get(b.join()) - alike.get(a.join()) ||
      Math.abs(a[0]) + Math.abs(a[1]) - Math.abs(b[0]) - Math.abs(b[1]),
  );
  /** @type {Part[]} */
  const paired = [];
  for (const { place, stray } of moves) if (!paired.includes(stray)) paired[place] ??= stray;
  return vacant.every((_, place) => paired[place]) ? paired : null;
}

/**
 * Whether a stray fills one block of the grid. If so, it may be extra and not moved.
 * @type {(whole: Box, box: Box) => boolean}
 */
function fillsABlock(whole, box) {
  const rows = heightOf(whole) % heightOf(box) || (box.top - whole.top) % heightOf(box);
  const columns = widthOf(whole) % widthOf(box) || (box.left - whole.left) % widthOf(box);
  return !rows && !columns && holds(whole, box.top, box.left);
}
