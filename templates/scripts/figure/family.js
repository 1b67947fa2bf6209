// A pattern's sizes, or some of them, over one table of pieces. core/family.py has the format.

import { Figure } from "./figure.js";
import { Piece } from "./piece.js";

/** @import { Frame } from "./figure.js" */
/** @import { Entry } from "./piece.js" */

/**
 * @typedef {Frame & {n: number, root: number}} Size
 * @typedef {{pieces: Entry[], sizes: Size[]}} FamilyData plain, so that it can go to a worker
 */

/** A piece is made when a size first needs it, and is the same object in every size. */
export class Family {
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Figure[]} */
  #figures = [];

  /** @param {FamilyData} data */
  constructor(data) {
    this.data = data;
    /** Smallest first. */
    this.sizes = data.sizes.map(({ n }) => n);
  }

  /**
   * A size's facts, without the work of making its figure.
   * @param {number} n
   */
  size(n) {
    return this.data.sizes[this.sizes.indexOf(n)];
  }

  /** @param {number} n */
  figure(n) {
    const size = this.size(n);
    this.#figures[n] ??= new Figure(this.#piece(size.root), size);
    return this.#figures[n];
  }

  /** @type {(id: number) => Piece} */
  #piece = (id) => (this.#pieces[id] ??= new Piece(id, this.data.pieces[id], this.#piece));
}
