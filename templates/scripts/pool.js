// All the sizes of a pattern, from one table of the pieces that they share.

import { loadData } from "./data.js";
import { Figure } from "./figure/figure.js";

/** @import { PieceTable } from "./figure/figure.js" */
/** @import { Entry } from "./figure/piece.js" */

/** A piece has the same `id` in every figure of a pool. */
export class Pool {
  #table;
  /** @type {Map<number, Figure>} */
  #made = new Map();

  /** @param {{pieces: Entry[], frames: Record<string, Omit<PieceTable, "pieces"> & {root: number}>}} table */
  constructor(table) {
    this.#table = table;
    /** Smallest first. */
    this.sizes = Object.keys(table.frames).map(Number);
  }

  /** @param {number} n */
  figure(n) {
    const { root, ...frame } = this.#table.frames[n];
    const figure =
      this.#made.get(n) ?? new Figure({ ...frame, pieces: this.#table.pieces.slice(0, root + 1) });
    this.#made.set(n, figure);
    return figure;
  }
}

/** @type {Map<string, Promise<Pool>>} */
const requests = new Map();

/**
 * If the request fails, the next call tries again.
 * @param {string} src
 */
export function loadPool(src) {
  const request = requests.get(src) ?? loadData(src, "pool").then((table) => new Pool(table));
  requests.set(src, request);
  request.catch(() => requests.delete(src));
  return request;
}
