// How one size becomes the next. It needs to know nothing about the pattern: where the smaller
// figure is a part of the larger, the two share that piece.

import { grainOf } from "../viewer/draw/branches.js";
import { SURFACE } from "../viewer/draw/palette.js";
import { mixedColour, mixedTint, NO_TINT, plainTint } from "../viewer/draw/tint.js";
import { clamp, Projection } from "../viewer/projection.js";

/** @import { Part, Piece } from "../figure/piece.js" */
/** @import { Layer } from "../viewer/draw/painter.js" */
/** @import { Tint } from "../viewer/draw/tint.js" */

// In milliseconds. A step takes longer the further the camera pulls back.
const [SHORTEST, LONGEST, PER_DOUBLING] = [90, 1300, 1000];
// The least time for a step that changes every colour, or turns characters into blocks.
const RESTYLING = 490;
// The new parts fade in one after another. As shares of the step: when the first one starts, and
// how long each takes.
const [FIRST_ARRIVAL, ARRIVING] = [0.1, 0.45];

/** @type {(from: number, to: number, share: number) => number} */
const between = (from, to, share) => from + (to - from) * share;

/** @type {(share: number) => number} */
const eased = (share) => share * share * (3 - 2 * share);

export class Transition {
  #smaller;
  #larger;
  /** The parts that lead from the larger figure down to the copy of the smaller, if it has one. */
  #path;

  /**
   * @param {Layer} smaller
   * @param {Layer} larger
   * @param {number} fadeTime how long it takes if neither is a part of the other
   */
  constructor(smaller, larger, fadeTime) {
    this.#smaller = smaller;
    this.#larger = larger;
    const path = pathTo(larger.figure.root.piece, smaller.figure.root.piece, new Set());
    this.#path = path?.length ? path : null;
    const [from, to] = [smaller.figure, larger.figure];
    const doublings = Math.log2(Math.max(to.rows / from.rows, to.columns / from.columns));
    const isRecoloured = grainOf(from).levelsPerBand !== grainOf(to).levelsPerBand;
    const shortest = isRecoloured || smaller.legible !== larger.legible ? RESTYLING : SHORTEST;
    this.duration = this.#path ? clamp(doublings * PER_DOUBLING, shortest, LONGEST) : fadeTime;
  }

  /** Whether both figures stay where they are, and only their opacities change. */
  get isFade() {
    return !this.#path;
  }

  /**
   * @param {number} time from 0 to 1
   * @returns {Layer[]}
   */
  layersAt(time) {
    const [smaller, larger, path] = [this.#smaller, this.#larger, this.#path];
    // Only a long step is eased. Many short ones in a row would stutter if each slowed down.
    const share = between(time, eased(time), clamp(this.duration / 400 - 0.5, 0, 1));
    const fading = [
      { ...smaller, opacity: 1 - share },
      { ...larger, opacity: share },
    ];
    if (!path) return fading;

    const { root } = larger.figure;
    const row = path.reduce((sum, part) => sum + part.row, root.row - smaller.figure.root.row);
    const column = path.reduce(
      (sum, part) => sum + part.column,
      root.column - smaller.figure.root.column,
    );
    const view = partWay(shifted(smaller.view, row, column), larger.view, share);
    if (!root.piece.label || !path.every(({ piece }) => piece.label)) {
      // Without calls, the parts cannot be told apart. So all the new ones arrive together.
      return [
        { ...fading[0], view: shifted(view, -row, -column) },
        { ...fading[1], view },
      ];
    }
    return [
      {
        ...larger,
        view,
        tint: arrivalTint(root.piece, path, smaller.tint, larger.tint, time),
        legible: between(smaller.legible, larger.legible, eased(clamp(2 * time - 0.4, 0, 1))),
        gain: smaller.gain * (larger.gain / smaller.gain) ** share,
      },
    ];
  }
}

/**
 * The parts that lead down to a copy of `wanted`: the one in the very middle, or else the first.
 * @type {(piece: Piece, wanted: Piece, searched: Set<Piece>) => Part[] | null}
 */
function pathTo(piece, wanted, searched) {
  if (piece === wanted) return [];
  if (searched.has(piece)) return null;
  searched.add(piece);
  const { top, left, bottom, right } = piece.box;
  /** @type {(part: Part) => boolean} */
  const isCentral = ({ row, column, piece: { box } }) =>
    2 * row + box.top + box.bottom === top + bottom &&
    2 * column + box.left + box.right === left + right;
  for (const part of [...piece.parts.filter(isCentral), ...piece.parts]) {
    const rest = pathTo(part.piece, wanted, searched);
    if (rest) return [part, ...rest];
  }
  return null;
}

/**
 * The copy at the end of `path` turns from its `old` colours to the `final` ones, while everything
 * else fades in, in the order of the calls.
 * @type {(piece: Piece, path: Part[], old: Tint, final: Tint, time: number) => Tint}
 */
function arrivalTint(piece, [held, ...rest], old, final, time) {
  if (!held) return mixedTint(old, final, eased(clamp(time / 0.6, 0, 1)));
  const { children } = piece;
  const heldAt = children.indexOf(held);
  /** @param {number} turn from 0 for the first to arrive, to 1 for the last */
  const arrived = (turn) =>
    eased(clamp((time - between(FIRST_ARRIVAL, 1 - ARRIVING, turn)) / ARRIVING, 0, 1));
  return {
    colour: mixedColour(SURFACE, final.colour, arrived(0.5)),
    child(number, inner) {
      const own = final.child?.(number, inner) ?? final;
      if (number === heldAt) return arrivalTint(inner, rest, old, own, time);
      const turn = number > heldAt ? number - 1 : number;
      const share = arrived(children.length > 2 ? turn / (children.length - 2) : 0.5);
      return share ? mixedTint(plainTint(SURFACE), own, share) : NO_TINT;
    },
  };
}

/**
 * The same picture, for cells whose rows and columns are numbered that much higher.
 * @type {(view: Projection, rows: number, columns: number) => Projection}
 */
const shifted = (view, rows, columns) =>
  new Projection(view, view.row + rows, view.column + columns, view.cellWidth, view.cellHeight);

/**
 * Zooms at an even rate about the point that is the same in both.
 * @type {(from: Projection, to: Projection, share: number) => Projection}
 */
function partWay(from, to, share) {
  /** @type {(start: number, end: number, first: number, last: number) => [number, number]} */
  const along = (start, end, first, last) => {
    const size = first * (last / first) ** share;
    const change = 1 - first / last;
    return [
      between(start, end, Math.abs(change) < 1e-6 ? share : (1 - first / size) / change),
      size,
    ];
  };
  const [row, cellHeight] = along(from.row, to.row, from.cellHeight, to.cellHeight);
  const [column, cellWidth] = along(from.column, to.column, from.cellWidth, to.cellWidth);
  return new Projection(to, row, column, cellWidth, cellHeight);
}
