// The right output as rows of text, painted a band at a time. Twin of judge/answer.py.

import { count, map, stripEnd, zip } from "./rows.js";

/** @import { Box } from "../figure/box.js" */
/** @import { Figure } from "../figure/figure.js" */
/** @import { Rows } from "./rows.js" */

const BAND_CELLS = 1 << 19;

export class Answer {
  /** @param {Figure} figure */
  constructor(figure) {
    this.figure = figure;
  }

  /**
   * The rows of `box`, or of the whole figure, each at its full width.
   * @param {Box} box
   * @returns {Rows}
   */
  *cells({ top, left, bottom, right } = this.figure.box, upward = false) {
    const width = right - left;
    const height = Math.max(1, Math.floor(BAND_CELLS / width));
    const background = this.figure.background.charCodeAt(0);
    for (let done = 0; done < bottom - top; done += height) {
      const rows = Math.min(height, bottom - top - done);
      const start = upward ? bottom - done - rows : top + done;
      const band = this.figure.paint({ top: start, left, bottom: start + rows, right });
      const text = asText(band, background);
      for (let i = 0; i < rows; i++) {
        const offset = (upward ? rows - 1 - i : i) * width;
        yield text.slice(offset, offset + width);
      }
    }
  }

  /** The rows of the exact text. */
  rows(start = 0) {
    return map(this.cells({ ...this.figure.box, top: start }), (row) => this.printed(row));
  }

  /** @param {string} cells */
  printed(cells) {
    return this.figure.padded ? cells : stripEnd(cells, this.figure.background);
  }

  /**
   * The row with spaces for its background.
   * @param {string} row
   */
  marksOnly(row) {
    return this.figure.background === " " ? row : row.replaceAll(this.figure.background, " ");
  }

  /** @param {string} row */
  countMarks(row) {
    return row.length - count(this.marksOnly(row), " ");
  }
}

/**
 * Whether the rows are equal but for trailing spaces. Stops at the first that is not.
 * @param {Iterable<string>} got
 * @param {Iterable<string>} wanted
 */
export function samePicture(got, wanted) {
  for (const pair of zip(got, wanted)) if (!sameRow(...pair)) return false;
  return true;
}

/** @type {(got: string, wanted: string) => boolean} */
export const sameRow = (got, wanted) => got.padEnd(wanted.length) === wanted.padEnd(got.length);

/** @type {(band: Uint8Array, background: number) => string} */
function asText(band, background) {
  for (let i = 0; i < band.length; i++) band[i] ||= background;
  return new TextDecoder().decode(band);
}
