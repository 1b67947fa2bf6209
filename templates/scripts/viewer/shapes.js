// Where a piece's ink lies, found without drawing it.

/** @import { Figure } from "../figure/figure.js" */
/** @import { Piece } from "../figure/piece.js" */
/** @import { Cell } from "./fragment.js" */

/** @type {WeakMap<Piece, Map<number, [number, number]>>} */
const spans = new WeakMap();

/**
 * The first column with a mark in one of its rows, and the column after the last. In an empty row
 * they are infinite, and the wrong way round.
 * @type {(piece: Piece, row: number) => [number, number]}
 */
export function spanOf(piece, row) {
  let [start, end] = [Infinity, -Infinity];
  if (row < piece.box.top || row >= piece.box.bottom) return [start, end];
  const known = spans.get(piece) ?? new Map();
  if (known.has(row)) return known.get(row);
  for (const part of piece.parts) {
    const [first, last] = spanOf(part.piece, row - part.row);
    [start, end] = [Math.min(start, part.column + first), Math.max(end, part.column + last)];
  }
  if (!piece.parts.length) {
    piece.eachMark(0, 0, { ...piece.box, top: row, bottom: row + 1 }, (_, column) => {
      [start, end] = [Math.min(start, column), column + 1];
    });
  }
  spans.set(piece, known.set(row, [start, end]));
  return [start, end];
}

/**
 * The mark that is nearest to a point on the screen, if the figure has any.
 * @param {Figure} figure
 * @param {Cell} point
 * @param {number} aspect a cell's width over its height
 */
export function nearestMark({ root }, point, aspect) {
  /** @type {{cell: Cell | null, distance: number}} */
  const best = { cell: null, distance: Infinity };

  /** @type {(top: number, left: number, bottom: number, right: number) => number} */
  const distanceTo = (top, left, bottom, right) =>
    Math.hypot(
      Math.max(top - point.row, point.row - bottom, 0),
      Math.max(left - point.column, point.column - right, 0) * aspect,
    );

  /** @type {(piece: Piece, row: number, column: number) => void} */
  function search(piece, row, column) {
    const { top, left, bottom, right } = piece.box;
    if (distanceTo(top + row, left + column, bottom + row, right + column) >= best.distance) return;
    for (const part of piece.parts) search(part.piece, row + part.row, column + part.column);
    if (piece.parts.length) return;
    piece.eachMark(0, 0, piece.box, (down, across) => {
      const cell = { row: row + down, column: column + across };
      const distance = distanceTo(cell.row, cell.column, cell.row + 1, cell.column + 1);
      if (distance < best.distance) Object.assign(best, { cell, distance });
    });
  }

  search(root.piece, root.row, root.column);
  return best.cell;
}
