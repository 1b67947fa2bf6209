// Drawing on trial in a close-up, with a limit on how much may be drawn.

import { holds } from "../../figure/box.js";
import { cellAt, columnOf, rowOf } from "./cells.js";

/** @import { Call } from "../../figure/figure.js" */
/** @import { Marks } from "./cells.js" */
/** @import { Closeup, Edges } from "./closeup.js" */

// How many marks one search may place. It is a count, not a time, so both judges stop alike.
const EFFORT = 250_000;

/** @type {(number: number, size: number) => number} */
const wrapped = (number, size) => ((number % size) + size) % size;

/** A hypothesis that tries many drawings makes its own, and gives up when that is spent. */
export class Search {
  #effort = EFFORT;

  /** @param {Closeup} closeup */
  constructor(closeup) {
    this.closeup = closeup;
  }

  get isSpent() {
    return this.#effort <= 0;
  }

  /**
   * @param {Marks} shape
   * @param {{row: number, column: number}} place
   * @param {Edges} edges
   * @returns {Generator<[number, string]>}
   */
  *placed(shape, place, edges = "none") {
    const { grid } = this.closeup;
    for (const [offset, mark] of shape) {
      this.#effort--;
      const [row, column] = [place.row + rowOf(offset), place.column + columnOf(offset)];
      if (edges === "wrap") {
        yield [cellAt(wrapped(row, grid.bottom), wrapped(column, grid.right)), mark];
      } else if (edges === "none" || holds(grid, row, column)) {
        yield [cellAt(row, column), mark];
      }
    }
  }

  /**
   * As the close-up's `besides`, with the calls' marks counted as placed.
   * @param {Call[]} calls
   */
  besides(calls) {
    for (const { piece } of calls) this.#effort -= this.closeup.shape(piece).size;
    return this.closeup.besides(calls);
  }

  /**
   * Whether these are the output's marks. Stops at the first that is not.
   * @param {Iterable<[number, string]>[]} groups
   */
  isMadeOf(...groups) {
    const drawn = new Set();
    for (const marks of groups) {
      for (const [cell, mark] of marks) {
        if (this.closeup.got.get(cell) !== mark || this.isSpent) return false;
        drawn.add(cell);
      }
    }
    return drawn.size === this.closeup.got.size;
  }
}
