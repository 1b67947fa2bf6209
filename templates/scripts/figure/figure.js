// One size of a pattern: paints any box of its cells, and traces a cell to its calls.

import { holds, moved } from "./box.js";

/** @import { Box } from "./box.js" */
/** @import { Part, Piece } from "./piece.js" */

/**
 * @typedef {object} Frame what makes a piece into exact text
 * @property {number} rows
 * @property {number} columns
 * @property {[number, number]} origin the cell on which the piece is anchored
 * @property {boolean} padded
 * @property {string} background
 * @property {number} cell a cell's width over its height
 * @property {number[]} [lengths] each line's length, if the figure is a program's output
 */

/** A labelled piece at its place in the figure. `path` counts children from the first call. */
export class Call {
  /**
   * @param {Part} place
   * @param {number[]} path
   */
  constructor({ piece, row, column }, path = []) {
    this.piece = piece;
    this.label = piece.label;
    this.row = row;
    this.column = column;
    this.path = path;
    this.number = path.at(-1) ?? null;
    this.box = moved(piece.box, row, column);
    this.facts = [row, column];
  }

  /** @param {number} number */
  child(number) {
    const { piece, row, column } = this.piece.children[number];
    const place = { piece, row: this.row + row, column: this.column + column };
    return new Call(place, [...this.path, number]);
  }

  children() {
    return this.piece.children.map((_, number) => this.child(number));
  }
}

export class Figure {
  /**
   * @param {Piece} piece
   * @param {Frame} frame
   */
  constructor(piece, { rows, columns, origin: [row, column], padded, background, cell, lengths }) {
    this.rows = rows;
    this.columns = columns;
    this.padded = padded;
    this.lengths = lengths;
    this.background = background;
    this.cell = cell;
    /** @type {Box} */
    this.box = { top: 0, left: 0, bottom: rows, right: columns };
    /** @type {Part} */
    this.root = { row, column, piece };
    const found = new Set([piece]);
    for (const { parts } of found) for (const part of parts) found.add(part.piece);
    /** Every distinct piece, each after all that it holds. */
    this.pieces = [...found].sort((a, b) => a.id - b.id);
    /** How many times each piece occurs, by its id. */
    this.uses = new Float64Array(piece.id + 1);
    this.uses[piece.id] = 1;
    for (const { id, parts } of [...this.pieces].reverse()) {
      for (const part of parts) this.uses[part.piece.id] += this.uses[id];
    }
  }

  /**
   * The cells of a box, which may reach past the figure: ASCII codes row by row, 0 for a blank.
   * @param {Box} box
   */
  paint({ top, left, bottom, right }) {
    const width = right - left;
    const cells = new Uint8Array((bottom - top) * width);
    const { piece, row, column } = this.root;
    piece.eachMark(row, column, { top, left, bottom, right }, (r, c, code) => {
      cells[(r - top) * width + c - left] = code;
    });
    return cells;
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  markAt(row, column) {
    return this.root.piece.markAt(row - this.root.row, column - this.root.column);
  }

  /**
   * The chain from the first call to the one at `path`. It is empty if there is no such call.
   * @param {number[]} path
   */
  callsAlong(path) {
    if (!this.root.piece.label) return [];
    const chain = [new Call(this.root)];
    for (const number of path) {
      const call = chain[chain.length - 1];
      if (!call.piece.children[number]) return [];
      chain.push(call.child(number));
    }
    return chain;
  }

  /**
   * The chain from the first call to the one that draws this cell. For a blank, it goes on
   * through the first child that covers the cell, and ends at the call that leaves it out.
   * @param {number} row
   * @param {number} column
   */
  callsTo(row, column) {
    const chain = this.callsAlong([]);
    for (const call of chain) {
      const { parts, children } = call.piece;
      const [r, c] = [row - call.row, column - call.column];
      // Children placed by their corners are blocks, and cover their boxes. One placed by its apex
      // or its start is a shape, and covers only what lies between its marks.
      const areBlocks = children.every(({ piece }) => !piece.box.top && !piece.box.left);
      const part =
        parts.find((p) => p.piece.markAt(r - p.row, c - p.column)) ??
        children.find(({ piece, row, column }) =>
          areBlocks ? holds(piece.box, r - row, c - column) : piece.surrounds(r - row, c - column),
        );
      if (part?.piece.label) chain.push(call.child(children.indexOf(part)));
    }
    return chain;
  }
}
