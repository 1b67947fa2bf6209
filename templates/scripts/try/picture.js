// Rows of someone's text, as a figure that the viewer can draw.

import { Figure } from "../figure/figure.js";

/** @import { Entry } from "../figure/piece.js" */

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
 * @param {Figure} right the figure that it should be, which it is never smaller than
 */
export function figureOf(layers, right) {
  const { background, cell, padded } = right;
  const widest = MOST_TIMES * right.columns + SLACK;
  /** @type {Entry[]} */
  const pieces = [{ tile: [" "] }];
  /** @type {Map<string, number>} */
  const known = new Map();
  /** @type {number[]} */
  const lengths = [];

  /** @param {string[]} lines */
  function addLayer(lines) {
    const rows = lines.map((line) => drawable(line.slice(0, widest), background));
    rows.forEach((row, number) => {
      lengths[number] = Math.max(lengths[number] ?? 0, row.length);
    });
    /** @type {[number, number, number][]} */
    const parts = [[0, 0, 0]];
    for (const [top, left, tile] of tilesOf(rows)) {
      const key = tile.join("");
      if (!known.has(key)) known.set(key, pieces.push({ tile }) - 1);
      parts.push([top, left, known.get(key) ?? 0]);
    }
    return pieces.push({ label: "layer", parts }) - 1;
  }

  /** @type {[number, number, number][]} */
  const parts = layers.map((lines) => [0, 0, addLayer(lines)]);
  pieces.push({ parts });
  const rows = Math.max(right.rows, lengths.length);
  const columns = lengths.reduce((most, length) => Math.max(most, length), right.columns);
  return new Figure({ rows, columns, origin: [0, 0], padded, background, cell, pieces, lengths });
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
