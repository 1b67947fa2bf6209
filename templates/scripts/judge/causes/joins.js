// The slips of a program that builds each row out of a smaller figure's rows.

import { samePicture } from "../answer.js";
import { strip, stripEnd, stripStart } from "../rows.js";
import { heightOf, rowsOf } from "./cells.js";
import { cause, TEXT_SHOWN } from "./evidence.js";
import { about } from "./places.js";

/** @import { Piece } from "../../figure/piece.js" */
/** @import { Closeup } from "./closeup.js" */

// With more copies side by side than this, there are too many ways to split a row.
const MAX_ABREAST = 5;

/**
 * Whether rows were put side by side without the spaces that end them.
 * @param {Closeup} closeup
 */
export function unpadded(closeup) {
  if (!isAllCopies(closeup)) return null;
  const pictures = [false, true].map((isPadded) => joined(closeup.call.piece, isPadded, new Map()));
  return pictures.some((rows) => samePicture(closeup.rows, rows)) ? cause("unpadded-rows") : null;
}

/**
 * Whether the rows are the figure's own, each as often, in another order.
 * @param {Closeup} closeup
 */
export function rowsShuffled({ call, rows, rightRows }) {
  if (call.path.length) return null;
  const [got, wanted] = [rows, rightRows].map((lines) => lines.map((line) => stripEnd(line)));
  const row = got.findIndex((line, number) => line !== wanted[number]);
  if (row < 0 || [...got].sort().join("\n") !== [...wanted].sort().join("\n")) return null;
  return cause("wrong-rows", { row, source: wanted.indexOf(got[row], row) }, "shuffled");
}

/**
 * Whether every row is one that the figure has.
 * @param {Closeup} closeup
 */
export function rowsMisordered(closeup) {
  if (!isAllCopies(closeup)) return null;
  const wanted = rowsOf(closeup.call.piece).map((line) => stripEnd(line));
  const got = closeup.rows.map((line) => stripEnd(line));
  if (!got.every((line) => wanted.includes(line))) return null;
  const row = got.slice(0, wanted.length).findIndex((line, number) => line !== wanted[number]);
  if (row >= 0) return cause("wrong-rows", { row, source: wanted.indexOf(got[row]) });
  const facts = { printed: got.length, rows: wanted.length };
  return got.length > wanted.length ? cause("wrong-rows", facts, "extra") : null;
}

/**
 * Whether every row is made of the children's rows: the wrong ones, or with wrong gaps.
 * @param {Closeup} closeup
 */
export function joinedWrongly(closeup) {
  if (!isAllCopies(closeup) || closeup.rows.length !== heightOf(closeup.call.box)) return null;
  const children = [...closeup.levels[0]].sort((a, b) => a.box.left - b.box.left);
  const rows = rowsOf(children[0].piece);
  let swapped = null;
  let moved = null;
  for (const [row, line] of closeup.rows.entries()) {
    const abreast = children.filter(({ box }) => strip(rows[row - box.top] ?? ""));
    if (abreast.length > MAX_ABREAST) return null;
    const owns = abreast.map(({ box }) => rows[row - box.top]);
    const found =
      split(
        line,
        owns.map((own) => [own]),
      ) ??
      split(
        line,
        owns.map((own) => [own, ...rows]),
      );
    if (!found) return null;
    for (const [i, { text, start }] of found.entries()) {
      const column = abreast[i].box.left + owns[i].length - stripStart(owns[i]).length;
      const facts = { ...about(closeup.call, abreast[i]), row, column };
      if (text !== strip(owns[i])) {
        const [got, wanted] = [text, strip(owns[i])].map((part) => part.slice(0, TEXT_SHOWN));
        swapped ??= cause("joined-rows", { ...facts, got, wanted }, "other");
      } else if (start !== column) {
        moved ??= cause("joined-rows", { ...facts, found_column: start });
      }
    }
  }
  return swapped ?? moved;
}

/**
 * As `joinedWrongly`, but only where the rows have come out with different lengths.
 * @param {Closeup} closeup
 */
export function joinedUnevenly(closeup) {
  const { rows } = closeup;
  return rows.some((row) => row.length !== rows[0].length) ? joinedWrongly(closeup) : null;
}

/**
 * Whether the close-up is a whole figure that could be built by joining rows.
 * @param {Closeup} closeup
 */
function isAllCopies(closeup) {
  const [{ path, box }, [level]] = [closeup.call, closeup.levels];
  if (path.length || box.top || box.left || !level || closeup.besides(level).size) return false;
  return level.every(({ piece }) => piece === level[0].piece);
}

/**
 * Finds one of each list of rows in the line, in order, with nothing but spaces between.
 * @type {(line: string, choices: string[][], from?: number) => {text: string, start: number}[] | null}
 */
function split(line, [rows, ...others], from = 0) {
  const start = line.length - stripStart(line.slice(from)).length;
  if (!rows) return start === line.length ? [] : null;
  for (const text of new Set(rows.map(strip))) {
    const rest = text && line.startsWith(text, start) && split(line, others, start + text.length);
    if (rest) return [{ text, start }, ...rest];
  }
  return null;
}

/** @type {(piece: Piece, isBasePadded: boolean, known: Map<Piece, string[]>) => string[]} */
function joined(piece, isBasePadded, known) {
  if (!piece.label || !piece.depth) {
    return rowsOf(piece).map((row) => (isBasePadded ? row : stripEnd(row)));
  }
  const lines = Array(heightOf(piece.box)).fill("");
  const ends = lines.map(() => piece.box.left);
  for (const part of [...piece.parts].sort((a, b) => a.column - b.column)) {
    const rows = known.get(part.piece) ?? joined(part.piece, isBasePadded, known);
    known.set(part.piece, rows);
    const { top, left, right } = part.piece.box;
    for (const [i, row] of rows.entries()) {
      const number = part.row + top + i - piece.box.top;
      lines[number] += " ".repeat(Math.max(part.column + left - ends[number], 0)) + row;
      ends[number] = part.column + right;
    }
  }
  return lines;
}
