// How large a figure that the browser builds may be. Twin of core/limits.py.

/** @import { Figure } from "./figure.js" */
/** @import { Piece } from "./piece.js" */

export const LIMITS = {
  cells: 200_000_000,
  side: 1_000_000,
  depth: 200,
  placements: 20_000,
  tileCells: 5_000_000,
  strokes: 50_000_000,
};

export class LimitError extends Error {
  /** @param {keyof typeof LIMITS} limit */
  constructor(limit) {
    super(`The limit on ${limit} is ${LIMITS[limit]}`);
    this.limit = limit;
  }
}

/** @param {Piece} piece */
export function checkNesting(piece) {
  check("depth", piece.nesting);
}

/** @param {Figure} figure */
export function checkFigure({ rows, columns, pieces, root }) {
  /** @type {(count: (piece: Piece) => number) => number} */
  const total = (count) => pieces.reduce((sum, piece) => sum + count(piece), 0);
  const tileCells = total(({ tile }) => tile.join("").length);
  const placements = total(({ parts }) => parts.length);
  check("cells", rows * columns);
  check("side", Math.max(rows, columns));
  check("tileCells", tileCells);
  check("placements", placements);
  check("strokes", root.piece.strokes);
}

/** @type {(limit: keyof typeof LIMITS, count: number) => void} */
function check(limit, count) {
  if (count > LIMITS[limit]) throw new LimitError(limit);
}
