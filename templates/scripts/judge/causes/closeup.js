// One call of the figure and what the output has there, small enough to search cell by cell.

import { areaOf, cellAt, marksIn, rowsOf } from "./cells.js";

/** @import { Box } from "../../figure/box.js" */
/** @import { Call } from "../../figure/figure.js" */
/** @import { Piece } from "../../figure/piece.js" */
/** @import { Marks } from "./cells.js" */
/** @import { Evidence } from "./evidence.js" */

/**
 * What becomes of a mark past the grid's edge: a negative index wraps, and a window clips.
 * @typedef {"none" | "wrap" | "clip"} Edges
 */

const MAX_CELLS = 20_000;
// A wrong output may be larger than the figure, and may cover this many times MAX_CELLS.
const MAX_GROWTH = 4;

/** `got` has the output's marks within `grid`, and `wanted` has the right ones. */
export class Closeup {
  /** @type {Map<Piece, Marks>} */
  #shapes = new Map();

  /**
   * @param {Evidence} evidence
   * @param {Call} call
   * @param {Box} grid
   */
  constructor({ output, answer }, call, grid) {
    this.call = call;
    this.grid = grid;
    /** @type {Edges[]} */
    this.edges = call.path.length ? ["clip"] : ["none", "wrap", "clip"];
    this.rows = Array.from(output.rows(grid.top, grid.bottom), (row) =>
      answer.marksOnly(row.slice(grid.left, grid.right)),
    );
    this.got = marksIn(this.rows, grid);
    this.rightRows = Array.from(answer.cells(grid), (row) => answer.marksOnly(row));
    this.wanted = marksIn(this.rightRows, grid);
    /** The calls at each depth, from the children down. Single marks are left out. */
    this.levels = [...this.#levels()];
  }

  /**
   * A piece's marks, counted from its anchor.
   * @param {Piece} piece
   */
  shape(piece) {
    const shape = this.#shapes.get(piece) ?? marksIn(rowsOf(piece), piece.box);
    this.#shapes.set(piece, shape);
    return shape;
  }

  /**
   * The right marks that none of these calls makes.
   * @param {Call[]} calls
   */
  besides(calls) {
    const rest = new Map(this.wanted);
    for (const { piece, row, column } of calls) {
      for (const offset of this.shape(piece).keys()) rest.delete(cellAt(row, column) + offset);
    }
    return rest;
  }

  /** The cells at which the output is wrong. */
  differing() {
    const cells = new Set([...this.got.keys(), ...this.wanted.keys()]);
    return [...cells].filter((cell) => this.got.get(cell) !== this.wanted.get(cell));
  }

  *#levels() {
    let level = this.call.children();
    // Calls may overlap, so there can be far more of them than cells.
    while (level.length && level.length <= MAX_CELLS && this.shape(level[0].piece).size > 1) {
      yield level;
      level = level.flatMap((call) => call.children());
    }
  }
}

/** @param {Evidence} evidence */
export function findCloseup(evidence) {
  const focus = focusOf(evidence);
  return focus && new Closeup(evidence, focus.call, focus.grid);
}

/**
 * The call to look at closely, and the cells to read for it.
 * That is the whole figure or, in a large one, the largest small call around the first difference.
 * @param {Evidence} evidence
 */
export function focusOf({ output, answer, cell }) {
  const { figure } = answer;
  const call = figure.callsTo(...cell).find(({ box }) => areaOf(box) <= MAX_CELLS);
  if (!call) return null;
  // Blank rows at the end belong to the grid if they are spaces, or if rows are stripped.
  const height = output.hasBlankEnd || !figure.padded ? output.printed : output.height;
  const bottom = Math.max(height, figure.rows);
  const whole = { top: 0, left: 0, bottom, right: Math.max(output.widest, figure.columns) };
  const grid = call.path.length ? call.box : whole;
  return areaOf(grid) <= MAX_GROWTH * MAX_CELLS ? { call, grid } : null;
}
