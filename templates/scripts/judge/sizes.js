// Every size of a pattern, as site/pages/sizes.py puts them in a page.

/** @import { PieceTable } from "../figure/figure.js" */

/**
 * A size's `pieces` are only those that no smaller size has. Joined in order, they make one table
 * for all the sizes, and `root` is this size's position in it.
 * @typedef {PieceTable & {n: number, root: number, sha256: string}} Size
 */

/** @type {(size: Size, sizes: Size[]) => PieceTable} */
export function tableOf(size, sizes) {
  return { ...size, pieces: sizes.flatMap(({ pieces }) => pieces).slice(0, size.root + 1) };
}
