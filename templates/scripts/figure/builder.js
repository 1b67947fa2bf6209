// Builds a family in the browser, from the same three kinds of piece as a rule.py.

import { Family } from "./family.js";
import { Figure } from "./figure.js";
import { checkFigure, checkNesting } from "./limits.js";
import { Piece } from "./piece.js";

/** @import { Size } from "./family.js" */
/** @import { Entry } from "./piece.js" */

/** Equal pieces are one object, however often they are asked for. */
export class Builder {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Map<string, Piece>} by its entry, as JSON */
  #known = new Map();
  /** @type {Size[]} */
  #sizes = [];

  /** @type {(rows: string[], options?: {anchor?: [number, number], label?: string}) => Piece} */
  tile(rows, { anchor: [row, column] = [0, 0], label } = {}) {
    const width = rows.reduce((most, line) => Math.max(most, line.length), 0);
    const tile = rows.map((line) => line.padEnd(width));
    return this.#piece({ label, tile, anchor: [row, column] });
  }

  /** @type {(mark: string, length: number, options?: {step?: [number, number], label?: string}) => Piece} */
  run(mark, length, { step: [down, across] = [0, 1], label } = {}) {
    return this.#piece({ label, run: [mark, length, down, across] });
  }

  /**
   * May throw `LimitError`.
   * @type {(parts: [row: number, column: number, piece: Piece][], options?: {label?: string}) => Piece}
   */
  group(parts, { label } = {}) {
    const group = this.#piece({ label, parts: parts.map(([row, col, { id }]) => [row, col, id]) });
    checkNesting(group);
    return group;
  }

  /**
   * Add the smallest first. A size that is past a limit throws `LimitError`, and is left out.
   * @param {number} n
   * @param {Piece} piece
   */
  addSize(n, piece, { padded = true, background = " ", cell = 0.5 } = {}) {
    const { top, left, bottom, right } = piece.box;
    const [rows, columns] = [bottom - top, right - left];
    // -top could be -0, which a page would show as "-0".
    /** @type {Size} */
    const size = {
      n,
      root: piece.id,
      rows,
      columns,
      origin: [0 - top, 0 - left],
      padded,
      background,
      cell,
    };
    checkFigure(new Figure(piece, size));
    this.#sizes.push(size);
  }

  /** The sizes that have been added so far. */
  family() {
    return new Family({ pieces: [...this.#entries], sizes: [...this.#sizes] });
  }

  /** @param {Entry} entry */
  #piece(entry) {
    const key = JSON.stringify(entry);
    let piece = this.#known.get(key);
    if (!piece) {
      piece = new Piece(this.#pieces.length, entry, (id) => this.#pieces[id]);
      this.#entries.push(entry);
      this.#pieces.push(piece);
      this.#known.set(key, piece);
    }
    return piece;
  }
}
