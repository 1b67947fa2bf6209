// A figure in the browser, rebuilt from the piece table of core/piece_table.py.

/**
 * @typedef {{top: number, left: number, bottom: number, right: number}} Box
 *
 * @typedef {object} Entry
 * @property {string} [label]
 * @property {string[]} [tile]
 * @property {[number, number]} [anchor]
 * @property {[string, number, number, number]} [run] mark, length, and the step down and across
 * @property {[number, number, number][]} [parts] row, column, and position in the table
 *
 * @typedef {object} PieceTable
 * @property {number} rows
 * @property {number} columns
 * @property {[number, number]} origin
 * @property {boolean} padded
 * @property {string} background
 * @property {number} cell
 * @property {Entry[]} pieces
 * @property {number[]} [lengths] each line's length, if the figure is a program's output
 *
 * @typedef {object} Part
 * @property {number} row
 * @property {number} column
 * @property {Piece} piece
 *
 * @typedef {(row: number, column: number, code: number) => void} MarkVisitor
 */

const SPACE = 32;

/** @type {(box: Box, row: number, column: number) => Box} */
export const moved = (box, row, column) => ({
  top: box.top + row,
  left: box.left + column,
  bottom: box.bottom + row,
  right: box.right + column,
});

/** @type {(box: Box, row: number, column: number) => boolean} */
export const holds = (box, row, column) =>
  box.top <= row && row < box.bottom && box.left <= column && column < box.right;

/** @type {(row: number, column: number) => Box} */
export const cellBox = (row, column) => ({
  top: row,
  left: column,
  bottom: row + 1,
  right: column + 1,
});

/** @type {(a: Box, b: Box) => Box} */
export const enclosing = (a, b) => ({
  top: Math.min(a.top, b.top),
  left: Math.min(a.left, b.left),
  bottom: Math.max(a.bottom, b.bottom),
  right: Math.max(a.right, b.right),
});

/** @type {(a: Box, b: Box) => Box} */
export const overlap = (a, b) => ({
  top: Math.max(a.top, b.top),
  left: Math.max(a.left, b.left),
  bottom: Math.min(a.bottom, b.bottom),
  right: Math.min(a.right, b.right),
});

/** A tile, a run or a group. Its box is measured from its anchor. */
export class Piece {
  /**
   * @param {Entry} entry
   * @param {Piece[]} earlier
   */
  constructor({ label, tile = [], anchor = [0, 0], run, parts = [] }, earlier) {
    this.id = earlier.length;
    this.label = label ?? "";
    this.tile = tile;
    this.run = run;
    /** @type {Part[]} */
    this.parts = parts.map(([row, column, id]) => ({ row, column, piece: earlier[id] }));
    /** The parts that are calls. */
    this.children = this.parts.filter((part) => part.piece.label);
    /**
     * How many levels of calls lie below it.
     * @type {number}
     */
    this.depth = this.children.reduce((most, { piece }) => Math.max(most, piece.depth + 1), 0);
    /**
     * Whether it is made of runs alone, and so has no inside.
     * @type {boolean}
     */
    this.isLine = !tile.length && this.parts.every(({ piece }) => piece.isLine);
    /** @type {Box} */
    this.box = cellBox(0, 0);
    /** How many marks it makes, counting those that land on one another. */
    this.marks = 0;
    /** How many times it occurs in the figure. */
    this.uses = 0;
    if (run) {
      const [, length, down, across] = run;
      this.box = enclosing(this.box, cellBox(down * (length - 1), across * (length - 1)));
      this.marks = length;
    } else if (tile.length) {
      const size = { top: 0, left: 0, bottom: tile.length, right: tile[0].length };
      this.box = moved(size, -anchor[0], -anchor[1]);
      this.marks = tile.join("").replaceAll(" ", "").length;
    } else {
      this.box = this.parts.map((p) => moved(p.piece.box, p.row, p.column)).reduce(enclosing);
      for (const { piece } of this.parts) this.marks += piece.marks;
    }
  }

  /**
   * Whether its box, anchored at (row, column), shares a cell with `window`.
   * @param {number} row
   * @param {number} column
   * @param {Box} window
   */
  meets(row, column, window) {
    const { box } = this;
    return (
      row + box.top < window.bottom &&
      row + box.bottom > window.top &&
      column + box.left < window.right &&
      column + box.right > window.left
    );
  }

  /**
   * Visits its marks within `window`, from the last part to the first. So where parts overlap, the
   * mark that shows is visited last.
   * @param {number} row
   * @param {number} column
   * @param {Box} window
   * @param {MarkVisitor} visit
   */
  eachMark(row, column, window, visit) {
    if (!this.meets(row, column, window)) return;
    const { box, parts, run, tile } = this;
    for (let i = parts.length - 1; i >= 0; i--) {
      parts[i].piece.eachMark(row + parts[i].row, column + parts[i].column, window, visit);
    }
    if (parts.length) return;
    const top = Math.max(row + box.top, window.top);
    const left = Math.max(column + box.left, window.left);
    const bottom = Math.min(row + box.bottom, window.bottom);
    const right = Math.min(column + box.right, window.right);
    if (run?.[2] && run[3]) {
      for (let r = top; r < bottom; r++) {
        const c = column + (r - row) * run[2] * run[3];
        if (left <= c && c < right) visit(r, c, run[0].charCodeAt(0));
      }
      return;
    }
    for (let r = top; r < bottom; r++) {
      const line = run ? run[0] : tile[r - row - box.top];
      for (let c = left; c < right; c++) {
        const code = line.charCodeAt(run ? 0 : c - column - box.left);
        if (code !== SPACE) visit(r, c, code);
      }
    }
  }

  /**
   * The mark that it puts on a cell, counted from its anchor.
   * @param {number} row
   * @param {number} column
   * @returns {string | null}
   */
  markAt(row, column) {
    let found = 0;
    this.eachMark(0, 0, cellBox(row, column), (_row, _column, code) => {
      found = code;
    });
    return found ? String.fromCharCode(found) : null;
  }

  /**
   * Whether it has marks on both sides of a cell, counted from its anchor.
   * @param {number} row
   * @param {number} column
   */
  surrounds(row, column) {
    const sides = new Set();
    const line = { ...this.box, top: row, bottom: row + 1 };
    this.eachMark(0, 0, line, (_row, marked) => sides.add(Math.sign(marked - column)));
    return sides.has(-1) && sides.has(1);
  }
}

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
  /** @param {PieceTable} table */
  constructor(table) {
    this.rows = table.rows;
    this.columns = table.columns;
    this.padded = table.padded;
    this.lengths = table.lengths;
    this.background = table.background;
    this.cell = table.cell;
    /** @type {Box} */
    this.box = { top: 0, left: 0, bottom: table.rows, right: table.columns };
    /** @type {Piece[]} */
    this.pieces = [];
    for (const entry of table.pieces) this.pieces.push(new Piece(entry, this.pieces));
    const [row, column] = table.origin;
    /** @type {Part} */
    this.root = { row, column, piece: this.pieces[this.pieces.length - 1] };
    this.root.piece.uses = 1;
    for (const { parts, uses } of [...this.pieces].reverse()) {
      for (const { piece } of parts) piece.uses += uses;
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
