// A figure's own colours, which say which call drew each mark. core/branches.py has the same rule.

import { overlap } from "../../figure/box.js";
import { reducedMotion } from "../../preferences.js";
import { branchColour } from "./palette.js";
import { mixedTint, plainTint } from "./tint.js";

/** @import { Box } from "../../figure/box.js" */
/** @import { Figure } from "../../figure/figure.js" */
/** @import { Piece } from "../../figure/piece.js" */
/** @import { Tint } from "./tint.js" */

// In a closer view, a call is split into colours too once it looks nearly as large as the whole
// figure did. A view that is hardly any closer keeps the colours of the whole.
const [NEARLY, LEAST_ZOOM] = [0.75, 1.25];
// More colours than this in a row would blur into grey, so several levels then share each.
const MOST_BANDS = 12;
const FADE_MS = 280;

/**
 * @typedef {object} Grain how finely a view is coloured
 * @property {Piece[]} large the calls that are split into colours
 * @property {number} levelsPerBand
 */

/**
 * @param {Figure} figure
 * @param {Box} box the cells in view
 * @returns {Grain}
 */
export function grainOf(figure, box = figure.box) {
  const { top, left, bottom, right } = overlap(box, figure.box);
  const zoom = Math.max(figure.rows / (bottom - top), figure.columns / (right - left));
  /** @type {(box: Box) => number} */
  const girth = ({ top, left, bottom, right }) => bottom - top + (right - left) * figure.cell;
  const least = zoom >= LEAST_ZOOM ? (NEARLY * girth(figure.box)) / zoom : Infinity;
  const large = figure.pieces.filter((piece) => piece.depth && girth(piece.box) >= least);
  let levelsPerBand = 1;
  while (figure.root.piece.depth / zoom >= MOST_BANDS * levelsPerBand) levelsPerBand *= 2;
  return { large, levelsPerBand };
}

/**
 * A call that makes several calls gives each of them a colour. Where each call makes only one, the
 * colour changes with the level instead.
 * @param {Figure} figure
 */
export function branchTint(figure, { large, levelsPerBand } = grainOf(figure)) {
  /** @type {(piece: Piece, number: number) => Tint} */
  function tintOf(piece, number) {
    const calls = piece.label ? piece.children.length : 0;
    if (!calls) return plainTint(branchColour(number));
    if (calls === 1) {
      const band = Math.floor(piece.depth / levelsPerBand);
      return { colour: branchColour(band), child: (_, inner) => tintOf(inner, 0) };
    }
    // The first colour is kept for the call's own marks, if it has any.
    const first = calls < piece.parts.length ? 1 : 0;
    return {
      colour: branchColour(0),
      child: (at, inner) =>
        large.includes(inner) ? tintOf(inner, first + at) : plainTint(branchColour(first + at)),
    };
  }
  return tintOf(figure.root.piece, 0);
}

/** The colours as the reader zooms, which fade from one level of calls to the next. */
export class Dive {
  #figure;
  #grain;
  #before;
  #changedAt = -Infinity;
  #cellSize = 0;

  /** @param {Figure} figure */
  constructor(figure) {
    this.#figure = figure;
    this.#grain = this.#before = grainOf(figure);
  }

  get isFading() {
    return this.#faded < 1;
  }

  /** The colours once any fade is over. */
  get tint() {
    return branchTint(this.#figure, this.#grain);
  }

  /** The colours at this instant. */
  get shown() {
    const share = this.#faded;
    if (share >= 1) return this.tint;
    return mixedTint(branchTint(this.#figure, this.#before), this.tint, share);
  }

  /**
   * @param {Box | null} box the cells in view, as the address names them
   * @param {number} cellSize on the screen. While it stays the same, so do the colours.
   */
  follow(box, cellSize) {
    if (cellSize === this.#cellSize) return;
    const [old, grain] = [this.#grain, grainOf(this.#figure, box ?? undefined)];
    const splits = (/** @type {Grain} */ { large }) => large.filter((p) => p.children[1]).length;
    const isAlike = splits(grain) === splits(old) && grain.levelsPerBand === old.levelsPerBand;
    this.#grain = grain;
    if (!isAlike) {
      this.#before = old;
      if (this.#cellSize && !reducedMotion.matches) this.#changedAt = performance.now();
    }
    this.#cellSize = cellSize;
  }

  get #faded() {
    return (performance.now() - this.#changedAt) / FADE_MS;
  }
}
