// The figure from afar, where a mark is a block of ink and may be far smaller than a pixel.
//
// A figure repeats itself, so each small group is drawn once, with care, and then stamped wherever
// it occurs. A frame costs about as much as the screen has pixels, however many cells it shows.

import { moved, overlap } from "../../figure/box.js";
import { clamp } from "../projection.js";
import { Raster } from "./raster.js";
import { inkOf, tintedWalk } from "./tint.js";

/** @import { Figure } from "../../figure/figure.js" */
/** @import { Piece } from "../../figure/piece.js" */
/** @import { Projection } from "../projection.js" */
/** @import { Look } from "./canvas.js" */
/** @import { Grid } from "./raster.js" */
/** @import { Tint } from "./tint.js" */

const BLUR_PIXELS = 1.7;
// Colours are paler than ink, so they are darkened somewhat more than would be even.
const VIVIDNESS = 1.25;
const STRENGTH_STEPS = 10;
// A stamp of many marks is slow to draw, and is worth it only where its parts would be tiny.
const STAMP_LIMITS = [
  { marks: 1000, pixels: 128 },
  { marks: 5000, pixels: 48 },
];

/**
 * How much to darken the ink so that a sparse figure stays visible when it is scaled down.
 * A figure of dimension d fills s^(d - 2) of a square s cells wide; this undoes that.
 * @param {Figure} figure
 * @param {Projection} view
 */
export function inkGain(figure, { cellWidth, cellHeight }) {
  const cellsPerPixel = Math.max(1, 1 / cellWidth) * Math.max(1, 1 / cellHeight);
  // A thin line is blurred over more than one pixel.
  const blur = clamp(BLUR_PIXELS / Math.min(cellWidth, cellHeight), 1, BLUR_PIXELS) ** 2;
  const halfDimension =
    Math.log1p(figure.root.piece.marks) / Math.log1p(figure.rows * figure.columns);
  return (cellsPerPixel * blur) ** (VIVIDNESS * Math.max(0, 1 - halfDimension));
}

export class Blocks {
  #figure;
  /**
   * The plain stamps of the last frame, most of which the next one needs again.
   * @type {Map<string, Raster>}
   */
  #kept = new Map();

  /** @param {Figure} figure */
  constructor(figure) {
    this.#figure = figure;
  }

  /**
   * @param {Raster} raster
   * @param {Look} look
   * @param {number} opacity 1 for solid ink
   */
  draw(raster, { grid, window, tint, inks }, opacity) {
    // Rounded in steps too small to see, so that stamps can be used again after a little zooming.
    const strength = 2 ** (Math.round(Math.log2(opacity) * STRENGTH_STEPS) / STRENGTH_STEPS);
    const earlier = this.#kept;
    this.#kept = new Map();
    /** @type {Map<string, Raster>} */
    const coloured = new Map();
    const prefix = strength.toFixed(3);

    /** @type {(piece: Piece, row: number, column: number, tint: Tint) => boolean} */
    const stampIfSmall = (piece, row, column, tint) => {
      if (!tint.key || !isWorthAStamp(piece, this.#figure, grid)) return false;
      const { top, left, bottom, right } = piece.box;
      // Neighbours round the edge that they share to the same pixel, and stretch to meet it.
      const x = Math.round(grid.x + (column + left) * grid.cellWidth);
      const y = Math.round(grid.y + (row + top) * grid.cellHeight);
      const width = Math.round(grid.x + (column + right) * grid.cellWidth) - x || 1;
      const height = Math.round(grid.y + (row + bottom) * grid.cellHeight) - y || 1;
      // One colourless stamp serves for every plain tint.
      const [stamps, own] = tint.child ? [coloured, inks] : [this.#kept, []];
      const key = `${prefix} ${piece.id} ${width} ${height} ${tint.key}`;
      let stamp = stamps.get(key);
      if (!stamp) {
        stamp =
          earlier.get(key) ?? drawStamp(new Raster(width, height), piece, tint, own, strength);
        stamps.set(key, stamp);
      }
      raster.add(stamp, x, y, tint.child ? 0 : inkOf(inks, tint.colour));
      return true;
    };

    const brush = raster.brush(grid, strength);
    /** @type {typeof stampIfSmall} */
    const strokeIfStraight = ({ run, box }, row, column, tint) => {
      if (!run || (run[2] && run[3])) return false;
      const { top, left, bottom, right } = overlap(moved(box, row, column), window);
      brush(top, left, bottom - top, right - left, inkOf(inks, tint.colour));
      return true;
    };

    const { piece, row, column } = this.#figure.root;
    const walk = tintedWalk(
      window,
      inks,
      (row, column, rgb) => brush(row, column, 1, 1, rgb),
      (...place) => strokeIfStraight(...place) || stampIfSmall(...place),
    );
    walk(piece, row, column, tint);
  }
}

/**
 * The longer side of a piece, in pixels.
 * @type {(piece: Piece, grid: Grid) => number}
 */
const pixelsAcross = ({ box }, { cellWidth, cellHeight }) =>
  Math.max((box.right - box.left) * cellWidth, (box.bottom - box.top) * cellHeight);

/** @type {(piece: Piece, figure: Figure, grid: Grid) => boolean} */
function isWorthAStamp(piece, { uses }, grid) {
  const { id, marks, parts } = piece;
  const span = pixelsAcross(piece, grid);
  const isRepeatedGroup = parts.length > 0 && uses[id] > 1;
  return isRepeatedGroup && STAMP_LIMITS.some((most) => marks <= most.marks && span <= most.pixels);
}

/** @type {(stamp: Raster, piece: Piece, tint: Tint, inks: number[], strength: number) => Raster} */
function drawStamp(stamp, piece, tint, inks, strength) {
  const { top, left, bottom, right } = piece.box;
  const [cellWidth, cellHeight] = [stamp.width / (right - left), stamp.height / (bottom - top)];
  const grid = { x: -left * cellWidth, y: -top * cellHeight, cellWidth, cellHeight };
  const brush = stamp.brush(grid, strength);

  /** @type {(piece: Piece, row: number, column: number, tint: Tint) => boolean} */
  const dotIfTiny = (piece, row, column, tint) => {
    if (tint.child || pixelsAcross(piece, grid) > 1) return false;
    const { top, left, bottom, right } = piece.box;
    const [rows, columns] = [bottom - top, right - left];
    const marked = Math.min(1, piece.marks / rows / columns);
    brush(row + top, column + left, rows, columns, inkOf(inks, tint.colour), marked);
    return true;
  };
  const walk = tintedWalk(
    piece.box,
    inks,
    (row, column, rgb) => brush(row, column, 1, 1, rgb),
    dotIfTiny,
  );
  walk(piece, 0, 0, tint);
  return stamp;
}
