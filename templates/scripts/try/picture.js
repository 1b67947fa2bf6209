// Rows of someone's text, as a figure that the viewer can draw.

import { Builder } from "../figure/builder.js";
import { Figure } from "../figure/figure.js";

/** @import { Piece } from "../figure/piece.js" */

// Equal tiles become one piece, which the viewer draws once however large the output is.
const TILE = 24;
// An output is shown up to this many times the right figure's sides, and a little more.
const [MOST_TIMES, SLACK] = [4, 64];

/**
 * The lines of an output, as far as they could be shown.
 * @param {Uint8Array} output
 * @param {Figure} right
 */
export function linesOf(output, right) {
  const lines = new TextDecoder().decode(output).split(/\r?\n/, MOST_TIMES * right.rows + SLACK);
  while (lines.at(-1) === "") lines.pop();
  return lines;
}

/**
 * Each layer is a child of the root, so a tint can colour it. The first lies on top.
 * @param {string[][]} layers
 * @param {Figure} right the right figure. The result is at least as large
 */
export function figureOf(layers, right) {
  const { background, cell, padded } = right;
  const widest = MOST_TIMES * right.columns + SLACK;
  const builder = new Builder();
  /** @type {number[]} */
  const lengths = [];

  /** @param {string[]} lines */
  function layerOf(lines) {
    const rows = lines.map((line) => drawable(line.slice(0, widest), background));
    rows.forEach((row, number) => {
      lengths[number] = Math.max(lengths[number] ?? 0, row.length);
    });
    // A group needs a part, even if nothing was printed.
    /** @type {[number, number, Piece][]} */
    const parts = [[0, 0, builder.tile([" "])]];
    for (const [top, left, tile] of tilesOf(rows)) parts.push([top, left, builder.tile(tile)]);
    return builder.group(parts, { label: "layer" });
  }

  const root = builder.group(layers.map((lines) => [0, 0, layerOf(lines)]));
  const rows = Math.max(right.rows, lengths.length);
  const columns = lengths.reduce((most, length) => Math.max(most, length), right.columns);
  return new Figure(root, { rows, columns, origin: [0, 0], padded, background, cell, lengths });
}

/** @type {(line: string, background: string) => string} */
function drawable(line, background) {
  const ascii = line.replace(/[^ -~]/gu, "?");
  return background === " " ? ascii : ascii.replaceAll(background, " ");
}

/**
 * @param {string[]} rows
 * @returns {Generator<[number, number, string[]]>} those that are not blank
 */
function* tilesOf(rows) {
  for (let top = 0; top < rows.length; top += TILE) {
    const band = rows.slice(top, top + TILE);
    const width = Math.max(...band.map((row) => row.length));
    for (let left = 0; left < width; left += TILE) {
      const tile = band.map((row) => row.slice(left, left + TILE));
      if (tile.some((row) => row.trim())) yield [top, left, tile.map((row) => row.padEnd(TILE))];
    }
  }
}
