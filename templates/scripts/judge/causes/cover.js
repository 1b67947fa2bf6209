// Takes an output apart into intact copies of a smaller call, wherever they lie.
//
// Copies are peeled off from the top. Once one is taken, the cells under it may have held anything,
// so the next has to match only elsewhere. Drawing them in reverse gives the output exactly.

import { take } from "../rows.js";
import { areaOf, cellAt, columnOf, rowOf, rowsOf, without } from "./cells.js";

/** @import { Call } from "../../figure/figure.js" */
/** @import { Part, Piece } from "../../figure/piece.js" */
/** @import { Marks } from "./cells.js" */
/** @import { Edges, Closeup } from "./closeup.js" */
/** @import { Search } from "./search.js" */

/**
 * The blanks that drawing a copy writes: none, those between its marks, or all in its box.
 * @typedef {"none" | "inner" | "box"} Blanks
 *
 * @typedef {object} Cover
 * @property {Call[]} vacant
 * @property {Part[]} strays copies where none belongs
 * @property {boolean} isCertain whether the strays can lie nowhere else
 * @property {Edges} edges
 * @property {number} changes
 */

const MAX_STRAYS = 64;
const LOOKAHEAD = 32;
// Only a base case writes blanks over its neighbours, and it is small.
const MAX_STAMP_CELLS = 64;

/** @type {(search: Search, level: Call[]) => Cover | null} */
export function bestCover(search, level) {
  const { closeup } = search;
  if (search.isSpent) return null;
  /** @type {Blanks[]} */
  const styles = areaOf(level[0].box) <= MAX_STAMP_CELLS ? ["none", "inner", "box"] : ["none"];
  const rest = search.besides(level);
  if ([...rest].some(([cell, mark]) => closeup.got.get(cell) !== mark)) return null;
  /** @type {Cover[]} */
  const covers = [];
  const ways = styles.flatMap((blanks) => closeup.edges.map((edges) => ({ blanks, edges })));
  for (const { blanks, edges } of ways) {
    if (search.isSpent) break;
    const cover = new Peeler(search, level, rest, blanks, edges).peel();
    if (cover?.changes) covers.push(cover);
    if (cover?.isCertain && cover.changes === 1) break;
  }
  covers.sort((a, b) => a.changes - b.changes || Number(b.isCertain) - Number(a.isCertain));
  return covers[0] ?? null;
}

class Peeler {
  #closeup;
  #search;
  #edges;
  #isOpaque;
  #stamps;
  #vacant;
  #taken;
  #left;

  /**
   * @param {Search} search
   * @param {Call[]} level
   * @param {Marks} rest
   * @param {Blanks} blanks
   * @param {Edges} edges
   */
  constructor(search, level, rest, blanks, edges) {
    const { closeup } = search;
    this.#closeup = closeup;
    this.#search = search;
    this.#edges = edges;
    this.#isOpaque = blanks !== "none";
    const pieces = new Set(level.map(({ piece }) => piece));
    this.#stamps = new Map(Array.from(pieces, (piece) => [piece, stampOf(closeup, piece, blanks)]));
    this.#vacant = level;
    this.#taken = new Set(rest.keys());
    this.#left = new Set(without(closeup.got, rest));
  }

  /** @returns {Cover | null} */
  peel() {
    const strays = [];
    let [isCertain, isClear] = [true, true];
    this.#takeThoseInPlace();
    while (this.#left.size) {
      const options = this.#fewestOptions(isCertain ? LOOKAHEAD : 1);
      if (!options.length || strays.length === MAX_STRAYS) return null;
      const gains = options.map((copy) => this.#gain(copy));
      const gain = Math.max(...gains);
      const stray = options[gains.indexOf(gain)];
      isCertain &&= options.length === 1;
      isClear &&= gain === this.#closeup.shape(stray.piece).size;
      strays.push(stray);
      this.#take(stray);
      if (this.#isOpaque) this.#takeThoseInPlace();
    }
    const vacant = this.#vacant;
    // Any solid patch can be covered with enough copies, so an extra one must overlap nothing.
    if (strays.length > vacant.length && !(isCertain && isClear)) return null;
    const changes = Math.max(vacant.length, strays.length);
    return { vacant, strays, isCertain, edges: this.#edges, changes };
  }

  #takeThoseInPlace() {
    const vacant = [];
    for (const call of [...this.#vacant].reverse()) {
      if (this.#fits(call)) this.#take(call);
      else vacant.push(call);
    }
    this.#vacant = vacant.reverse();
  }

  /**
   * Of the next marks left, takes the one that the fewest copies fit, and gives those.
   * @param {number} lookahead
   */
  #fewestOptions(lookahead) {
    /** @type {Part[]} */
    let fewest = [];
    for (const cell of take(this.#left, lookahead)) {
      const options = [];
      for (const copy of this.#copiesOver(cell)) {
        if (this.#search.isSpent) return [];
        if (this.#fits(copy)) options.push(copy);
      }
      // In a pile, a mark may be waiting for the copy on top of its own to be taken.
      if (options.length === 1 || !(options.length || this.#isOpaque)) return options;
      if (options.length && (!fewest.length || options.length < fewest.length)) fewest = options;
    }
    return fewest;
  }

  /** @param {Part} copy */
  #gain(copy) {
    return [...new Map(this.#cells(copy)).keys()].filter((cell) => this.#left.has(cell)).length;
  }

  /** @param {number} cell */
  *#copiesOver(cell) {
    const { grid } = this.#closeup;
    for (const piece of this.#stamps.keys()) {
      for (const offset of this.#closeup.shape(piece).keys()) {
        let [row, column] = [rowOf(cell - offset), columnOf(cell - offset)];
        if (this.#edges === "wrap") {
          // Only a negative index wraps, so a copy never passes the far edges.
          if (row + piece.box.bottom > grid.bottom) row -= grid.bottom;
          if (column + piece.box.right > grid.right) column -= grid.right;
        }
        yield { piece, row, column };
      }
    }
  }

  /** @param {Part} copy */
  #fits(copy) {
    let seen = 0;
    for (const [cell, mark] of this.#cells(copy)) {
      if ((this.#closeup.got.get(cell) ?? " ") !== mark && !this.#taken.has(cell)) return false;
      seen++;
    }
    return 2 * seen > this.#stamp(copy).size;
  }

  /** @param {Part} copy */
  #stamp({ piece }) {
    return /** @type {Marks} */ (this.#stamps.get(piece));
  }

  /** @param {Part} copy */
  #cells(copy) {
    return this.#search.placed(this.#stamp(copy), copy, this.#edges);
  }

  /** @param {Part} copy */
  #take(copy) {
    for (const [cell] of this.#cells(copy)) {
      this.#taken.add(cell);
      this.#left.delete(cell);
    }
  }
}

/** @type {(closeup: Closeup, piece: Piece, blanks: Blanks) => Marks} */
function stampOf(closeup, piece, blanks) {
  if (blanks === "none") return closeup.shape(piece);
  const stamp = new Map();
  for (const [row, line] of rowsOf(piece).entries()) {
    const start = blanks === "inner" ? line.length - line.trimStart().length : 0;
    const stop = blanks === "inner" ? line.trimEnd().length : line.length;
    for (let column = start; column < stop; column++) {
      stamp.set(cellAt(piece.box.top + row, piece.box.left + column), line[column]);
    }
  }
  return stamp;
}
