// Coordinates: where cells fall on the screen. Lengths on the screen are in CSS pixels.

/** @import { Box } from "../figure/box.js" */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Projection {
  /**
   * @param {{width: number, height: number}} screen
   * @param {number} row at the middle of the screen
   * @param {number} column
   * @param {number} cellWidth
   * @param {number} cellHeight
   */
  constructor({ width, height }, row, column, cellWidth, cellHeight) {
    this.width = width;
    this.height = height;
    this.row = row;
    this.column = column;
    this.cellWidth = cellWidth;
    this.cellHeight = cellHeight;
  }

  /** @param {number} column */
  x(column) {
    return this.width / 2 + (column - this.column) * this.cellWidth;
  }

  /** @param {number} row */
  y(row) {
    return this.height / 2 + (row - this.row) * this.cellHeight;
  }

  /** @param {number} x */
  columnAt(x) {
    return this.column + (x - this.width / 2) / this.cellWidth;
  }

  /** @param {number} y */
  rowAt(y) {
    return this.row + (y - this.height / 2) / this.cellHeight;
  }

  /** @param {Box} box */
  rectangle({ top, left, bottom, right }) {
    const [width, height] = [(right - left) * this.cellWidth, (bottom - top) * this.cellHeight];
    return { x: this.x(left), y: this.y(top), width, height };
  }

  /**
   * The cells of a box that are on the screen, even in part. There is always at least one.
   * @param {Box} box
   * @param {number} margin a border of the screen that does not count
   * @returns {Box}
   */
  cellsOf(box, margin = 0) {
    const inset = margin + 1e-6; // keeps a rounding error from adding a row
    const top = clamp(Math.floor(this.rowAt(inset)), box.top, box.bottom - 1);
    const left = clamp(Math.floor(this.columnAt(inset)), box.left, box.right - 1);
    const bottom = clamp(Math.ceil(this.rowAt(this.height - inset)), top + 1, box.bottom);
    const right = clamp(Math.ceil(this.columnAt(this.width - inset)), left + 1, box.right);
    return { top, left, bottom, right };
  }
}
