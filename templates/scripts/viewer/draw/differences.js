// Where someone's output differs from the figure. Each kind has a shape as well as a colour.

import { enclosing } from "../../figure/box.js";
import { clamp } from "../projection.js";
import { ACCENT, BAD, WARN } from "./palette.js";
import { Raster } from "./raster.js";

/** @import { Box } from "../../figure/box.js" */
/** @import { Look } from "./canvas.js" */

// Cells too small for a sign of their own share a larger one, which shows from any distance.
const [SMALLEST_SIGN, SHARED_SIGN] = [8, 13];

/**
 * By kind: a ring for a missing mark, a cross for an extra one, a diamond for another mark.
 * Each shape is the distance from its line, for a point in a sign of radius 1.
 * @type {{colour: number, shape: (x: number, y: number) => number}[]}
 */
const SIGNS = [
  { colour: ACCENT, shape: (x, y) => Math.abs(Math.hypot(x, y) - 1) },
  { colour: BAD, shape: (x, y) => Math.max(Math.abs(x - y) / Math.SQRT2, Math.hypot(x, y) - 1.1) },
  { colour: WARN, shape: (x, y) => Math.abs(x + y - 1.15) / Math.SQRT2 },
];

/** They draw themselves, so that only a script that finds some has to carry this code. */
export class Differences {
  #runs;

  /** @param {Iterable<number>} runs the row, column, length and kind of each, in reading order */
  constructor(runs) {
    this.#runs = Int32Array.from(runs);
  }

  /**
   * The box that holds the figure's box and all of them.
   * @param {Box} box
   */
  extentWith(box) {
    const runs = this.#runs;
    let extent = box;
    for (let at = 0; at < runs.length; at += 4) {
      const [top, left] = [runs[at], runs[at + 1]];
      extent = enclosing(extent, { top, left, bottom: top + 1, right: left + runs[at + 2] });
    }
    return extent;
  }

  /**
   * @param {Raster} raster
   * @param {Look} look
   * @param {number} ratio of the raster's pixels to CSS pixels
   */
  draw(raster, { grid, window, inks }, ratio) {
    const runs = this.#runs;
    const { top, left, bottom, right } = window;
    const isShared = Math.min(grid.cellWidth, grid.cellHeight) < SMALLEST_SIGN * ratio;
    const rows = isShared ? Math.ceil((SHARED_SIGN * ratio) / grid.cellHeight) : 1;
    const columns = isShared ? Math.ceil((SHARED_SIGN * ratio) / grid.cellWidth) : 1;
    const [width, height] = [columns * grid.cellWidth, rows * grid.cellHeight];
    const side = Math.round(Math.min(width, height));
    const signs = SIGNS.map(({ shape, colour }) =>
      drawSign(shape, inks[colour], side, ratio, isShared),
    );
    const firstPatch = Math.floor(left / columns);
    // For each column of patches, the last row of patches in which it was given a sign.
    const signedAt = new Int32Array(Math.ceil(right / columns) - firstPatch).fill(-1);

    for (let at = 0; at < runs.length && runs[at] < bottom; at += 4) {
      if (runs[at] < top) continue;
      const band = Math.floor(runs[at] / rows);
      const end = Math.min(runs[at + 1] + runs[at + 2], right) / columns;
      for (let patch = Math.floor(Math.max(runs[at + 1], left) / columns); patch < end; patch++) {
        if (signedAt[patch - firstPatch] === band) continue;
        signedAt[patch - firstPatch] = band;
        const x = Math.round(grid.x + (patch + 0.5) * width - side / 2);
        raster.cover(signs[runs[at + 3]], x, Math.round(grid.y + (band + 0.5) * height - side / 2));
      }
    }
  }
}

/**
 * @param {(x: number, y: number) => number} shape
 * @param {number} rgb
 * @param {number} side
 * @param {number} ratio
 * @param {boolean} isOpaque whether it hides the figure, as it must to stand out from afar
 */
function drawSign(shape, rgb, side, ratio, isOpaque) {
  const stamp = new Raster(side, side);
  const weight = Math.max(1.8 * ratio, side / 14);
  const radius = (side - weight) / 2 - 0.5;
  /** @param {number} pixel */
  const fromMiddle = (pixel) => Math.abs(pixel + 0.5 - side / 2) / radius;
  stamp.pixels.forEach((_, at) => {
    const distance = shape(fromMiddle(at % side), fromMiddle(Math.floor(at / side))) * radius;
    const ink = clamp(weight / 2 + 0.5 - distance, 0, 1);
    if (ink || isOpaque) stamp.pixels[at] = ((ink * 255) << 24) | rgb;
  });
  return stamp;
}
