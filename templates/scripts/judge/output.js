// Someone's output as rows of text, whatever its encoding and line ends. Twin of judge/output.py.

import { count, stripEnd } from "./rows.js";

/** @import { Rows } from "./rows.js" */

export const MAX_BYTES = 256_000_000;
const MAX_ROWS = 2_000_000;
const MAX_COLUMNS = 5_000_000;
const CHUNK_BYTES = 1 << 18;
export const END_ROWS = 40;
const END_COLUMNS = 200;

const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;

export class TooLargeError extends Error {
  /**
   * @param {number} limit
   * @param {"bytes" | "rows" | "columns"} unit
   */
  constructor(limit, unit) {
    super(`More than ${limit} ${unit}`);
    this.limit = limit;
    this.unit = unit;
  }
}

/** Decodes its file afresh on every pass, so that no second copy of it is held. */
export class Output {
  #file;
  height = 0;
  last = "";
  /** How many rows were printed, counting the blank ones at the end that `height` leaves out. */
  printed = 0;
  /** Whether one of those blank rows is made of spaces. An editor would not have added that. */
  hasBlankEnd = false;
  endsInNewline = false;
  widest = 0;
  nuls = 0;
  /**
   * The start of the first and the last few rows, where a console puts its own words.
   * @type {string[]}
   */
  ends = [];

  /**
   * Blank rows at the end don't count, nor does a last row that is the judge's `separator`,
   * unless it is among the first `ownRows`.
   * @param {Uint8Array} file
   * @param {string | null} separator
   * @param {number} ownRows
   */
  constructor(file, separator, ownRows) {
    this.#file = file;
    let [number, before] = [0, { height: 0, last: "" }];
    for (const row of allRows(file)) {
      number++;
      // The empty text after the final newline is not a row.
      this.endsInNewline = !row;
      this.printed = row ? number : number - 1;
      if (this.printed > MAX_ROWS) throw new TooLargeError(MAX_ROWS, "rows");
      this.widest = Math.max(this.widest, row.length);
      if (row.includes("\0")) this.nuls += count(row, "\0");
      if (row) this.hasBlankEnd = row.endsWith(" ") && !/[^ ]/.test(row);
      if (!row || this.hasBlankEnd) continue;
      before = { height: this.height, last: this.last };
      [this.height, this.last] = [number, row];
      if (this.ends.push(row.slice(0, END_COLUMNS)) > 2 * END_ROWS) this.ends.splice(END_ROWS, 1);
    }
    if (this.height > ownRows && stripEnd(this.last) === separator) {
      Object.assign(this, before, { printed: this.height - 1, endsInNewline: true });
    } else if (separator === "" && this.printed > this.height) {
      this.printed--;
    }
  }

  rows(start = 0, stop = MAX_ROWS) {
    return allRows(this.#file, start, Math.min(stop, this.height));
  }
}

/**
 * @param {Uint8Array} file
 * @returns {Rows}
 */
function* allRows(file, start = 0, stop = Infinity) {
  let [number, unfinished] = [0, ""];
  for (const text of decoded(file)) {
    const rows = text.replace(ASTRAL, "\ufffd").split("\n");
    rows[0] = unfinished + rows[0];
    if (rows[0].length > MAX_COLUMNS) throw new TooLargeError(MAX_COLUMNS, "columns");
    unfinished = rows.pop() ?? "";
    for (const row of rows) {
      if (number >= stop) return;
      if (number++ < start) continue;
      yield withoutReturn(row);
    }
  }
  if (start <= number && number < stop) yield withoutReturn(unfinished);
}

/** @type {(row: string) => string} */
const withoutReturn = (row) => (row.endsWith("\r") ? row.slice(0, -1) : row);

/** @param {Uint8Array} file */
function* decoded(file) {
  const mark = file.subarray(0, 2).join();
  const decoder = new TextDecoder({ "255,254": "utf-16le", "254,255": "utf-16be" }[mark]);
  for (let position = 0; position < file.length; position += CHUNK_BYTES) {
    yield decoder.decode(file.subarray(position, position + CHUNK_BYTES), { stream: true });
  }
  yield decoder.decode();
}
