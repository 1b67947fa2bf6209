// A figure's own colours, which say which call drew each mark. core/branches.py has the same rule.

import { overlap } from "../../figure.js";
import { reducedMotion } from "../../preferences.js";
import { branchColour } from "./palette.js";
import { mixedTint, plainTint } from "./tint.js";

/** @import { Box, Figure, Piece } from "../../figure.js" */
/** @import { Tint } from "./tint.js" */

// In a closer view, a call is split into colours too once it looks nearly as large as the whole
// figure did. A view that is hardly any closer keeps the colours of the whole.
const [NEARLY, LEAST_ZOOM] = [0.75, 1.25];
const FADE_MS = 280;

/**
 * A call that makes several calls gives each of them a colour. Where each call makes only one, the
 * colour changes with every level instead.
 * @param {Piece} piece
 * @param {Set<Piece>} large the calls that are split into colours in their turn
 * @returns {Tint}
 */
export function branchTint(piece, large = new Set(), number = 0) {
  const calls = piece.label ? piece.children.length : 0;
  if (!calls) return plainTint(branchColour(number));
  if (calls === 1) {
    return { colour: branchColour(piece.depth), child: (_, inner) => branchTint(inner, large) };
  }
  // The first colour is kept for the call's own marks, if it has any.
  const first = calls < piece.parts.length ? 1 : 0;
  return {
    colour: branchColour(0),
    child: (at, inner) =>
      large.has(inner) ? branchTint(inner, large, first + at) : plainTint(branchColour(first + at)),
  };
}

/** The colours as the reader zooms, which fade from one level of calls to the next. */
export class Dive {
  #figure;
  /** @type {Set<Piece>} */
  #large = new Set();
  /** @type {Set<Piece>} */
  #before = new Set();
  #changedAt = -Infinity;
  #cellSize = 0;

  /** @param {Figure} figure */
  constructor(figure) {
    this.#figure = figure;
  }

  get isFading() {
    return this.#faded < 1;
  }

  get tint() {
    const { piece } = this.#figure.root;
    const now = branchTint(piece, this.#large);
    return this.isFading ? mixedTint(branchTint(piece, this.#before), now, this.#faded) : now;
  }

  /**
   * @param {Box | null} box the cells in view, as the address names them
   * @param {number} cellSize on the screen. While it stays the same, so do the colours.
   */
  follow(box, cellSize) {
    if (cellSize === this.#cellSize) return;
    const large = largeCalls(this.#figure, box ?? this.#figure.box);
    if (large.size !== this.#large.size) {
      [this.#before, this.#large] = [this.#large, large];
      if (this.#cellSize && !reducedMotion.matches) this.#changedAt = performance.now();
    }
    this.#cellSize = cellSize;
  }

  get #faded() {
    return (performance.now() - this.#changedAt) / FADE_MS;
  }
}

/** @type {(figure: Figure, box: Box) => Set<Piece>} */
function largeCalls(figure, box) {
  const { top, left, bottom, right } = overlap(box, figure.box);
  const zoom = Math.max(figure.rows / (bottom - top), figure.columns / (right - left));
  /** @type {(box: Box) => number} */
  const girth = ({ top, left, bottom, right }) => bottom - top + (right - left) * figure.cell;
  const least = zoom >= LEAST_ZOOM ? (NEARLY * girth(figure.box)) / zoom : Infinity;
  return new Set(
    figure.pieces.filter((piece) => piece.children.length && girth(piece.box) >= least),
  );
}
