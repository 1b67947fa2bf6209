// Mistakes that change the whole picture in one way. Each is tested row by row, at any size.

import { holds } from "../../figure/box.js";
import { Answer, samePicture, sameRow } from "../answer.js";
import { first, map, stripEnd, stripStart, take, zip } from "../rows.js";
import { focusOf } from "./closeup.js";
import { cause } from "./evidence.js";
import { about } from "./places.js";

/** @import { Cell } from "../compare.js" */
/** @import { Rows } from "../rows.js" */
/** @import { Evidence } from "./evidence.js" */

// Right programs often make their grid this much wider than the figure.
const SPARE_COLUMNS = 2;

/** @param {Evidence} evidence */
export function otherSize({ output, answer: { figure }, n, family }) {
  for (const other of family.data.sizes) {
    if (other.n === n || other.rows !== output.height) continue;
    const answer = new Answer(family.figure(other.n));
    if (!samePicture(output.rows(), answer.rows())) continue;
    // If the grid has the right size, then N was read correctly.
    const isTall = other.rows < figure.rows && figure.rows <= output.printed;
    const isWide =
      other.columns + SPARE_COLUMNS < figure.columns && figure.columns <= output.widest;
    return cause("other-size", { n: other.n }, isTall || isWide ? "grid" : "");
  }
  return null;
}

/**
 * Whether the output is the answer with other characters, swapped one for one.
 * @param {Evidence} evidence
 */
export function otherMark({ output, answer, found }) {
  const [standIn, mark] = found.firstPair;
  const standIns = new Int32Array(128).fill(-1);
  standIns[mark] = standIn;
  for (const [row, wantedRow] of zip(output.rows(), answer.rows())) {
    const wanted = wantedRow.padEnd(Math.min(row.length, answer.figure.columns));
    if (stripEnd(row).length > wanted.length) return null;
    if (!recordStandIns(standIns, row.padEnd(wanted.length), wanted)) return null;
  }
  const used = standIns.filter((code) => code >= 0);
  if (new Set(used).size < used.length) return null;
  const [got, wanted] = String.fromCharCode(standIn, mark);
  return cause("other-mark", { got, wanted });
}

/** @param {Evidence} evidence */
export function flipped({ output, answer, found }) {
  // A flip only moves marks about.
  if (found.missing !== found.extra || found.cells < 2) return null;
  const pictures = {
    "upside-down": answer.cells(answer.figure.box, true),
    mirrored: map(answer.cells(), (row) => row.split("").reverse().join("")),
  };
  for (const [form, cells] of Object.entries(pictures)) {
    const picture = map(cells, (row) => answer.printed(row));
    if (samePicture(output.rows(), picture)) return cause("flipped", {}, form);
  }
  return null;
}

/**
 * Whether the output is the start of the right text. A blank row is not the end of it.
 * @param {Evidence} evidence
 */
export function cutShort({ output, answer, cell: [row, column] }) {
  const [{ height }, { rows }] = [output, answer.figure];
  if (output.hasBlankEnd || (height < rows && rows <= output.printed)) return null;
  const endsInRow = !output.endsInNewline && row === height - 1 && column >= output.last.length;
  if (row < height && !endsInRow) return null;
  if (height < rows) return cause("cut-short", { printed: height, rows });
  return height === rows ? cause("cut-short", {}, "row") : null;
}

/** @param {Evidence} evidence */
export function firstRowsLost({ output, answer }) {
  const lost = answer.figure.rows - output.printed;
  if (lost <= 0 || lost > output.printed) return null;
  if (!samePicture(output.rows(), answer.rows(lost))) return null;
  return cause("cropped", { count: lost }, lost > 1 ? "top" : "first-row");
}

/** @param {Evidence} evidence */
export function lastColumnsLost({ output, answer }) {
  const [printed, { columns }] = [output.widest, answer.figure];
  const cropped = map(answer.rows(), (row) => row.slice(0, printed));
  if (printed >= columns || !samePicture(output.rows(), cropped)) return null;
  return cause("cropped", { printed, columns }, printed === columns - 1 ? "last-column" : "right");
}

/** @param {Evidence} evidence */
export function shifted({ output, answer }) {
  const got = firstMark(answer, output.rows());
  const wanted = firstMark(answer, answer.rows());
  if (!got || !wanted) return null;
  const [down, across] = [got[0] - wanted[0], got[1] - wanted[1]];
  if (!down && !across) return null;

  function* moved() {
    for (let i = 0; i < down; i++) yield "";
    for (const row of answer.rows(Math.max(-down, 0))) {
      yield " ".repeat(Math.max(across, 0)) + answer.marksOnly(row).slice(Math.max(-across, 0));
    }
  }

  // Marks may be pushed off the grid, but only if most of the figure stays on it.
  const { rows, columns, root } = answer.figure;
  const isSlight = 4 * Math.abs(down) < rows && 4 * Math.abs(across) < columns;
  const isWhole = root.piece.box.left + root.column + across >= 0;
  const cropped = map(take(moved(), rows), (row) => row.slice(0, columns));
  const pictures = isSlight ? [moved(), cropped] : isWhole ? [moved()] : [];
  const fits = pictures.some((picture) => samePicture(marksOf(answer, output.rows()), picture));
  return fits ? cause("shifted", { down, across }) : null;
}

/** @param {Evidence} evidence */
export function noHoles({ output, answer, found }) {
  if (found.extra < found.cells) return null;
  const filled = map(marksOf(answer, answer.rows()), (row) => {
    const marks = stripEnd(row);
    const inner = stripStart(marks);
    return inner.replaceAll(" ", () => inner[0]).padStart(marks.length);
  });
  const isSolid = samePicture(marksOf(answer, output.rows()), filled);
  return isSolid ? cause("unmade-hole", {}, "all") : null;
}

/**
 * Whether the output is one smaller call, magnified or tiled to fill the figure.
 * @param {Evidence} evidence
 */
export function shallow({ output, answer, found }) {
  const { figure } = answer;
  const mark = firstMark(answer, answer.rows());
  if (!mark || found.extra < found.cells) return null;
  for (const { box, piece } of figure.callsTo(...mark).slice(1)) {
    const down = figure.rows / (box.bottom - box.top);
    const across = figure.columns / (box.right - box.left);
    if (down % 1 || across % 1 || !piece.parts.length) continue;
    function* magnified() {
      for (const row of answer.cells(box)) {
        yield* Array(down).fill(Array.from(row, (cell) => cell.repeat(across)).join(""));
      }
    }
    function* tiled() {
      for (let i = 0; i < down; i++) yield* map(answer.cells(box), (row) => row.repeat(across));
    }
    for (const [form, cells] of Object.entries({ magnified, tiled })) {
      const picture = map(cells(), (row) => answer.printed(row));
      if (samePicture(output.rows(), picture)) return cause("shallow", {}, form);
    }
  }
  return null;
}

/** @param {Evidence} evidence */
export function rowsAlike({ output, answer }) {
  const alike = output.height === answer.figure.rows && allAlike(output.rows());
  return alike && !allAlike(answer.rows()) ? cause("rows-alike") : null;
}

/**
 * The largest call around the first difference whose box is blank, in a large figure.
 * @param {Evidence} evidence
 */
export function blankCall(evidence) {
  // A small figure has been searched whole, cell by cell.
  if (focusOf(evidence)?.call.path.length === 0) return null;
  const { output, answer, found, cell } = evidence;
  const [root, ...chain] = answer.figure.callsTo(...cell);
  let blank = chain.filter(({ piece }) => piece.parts.length);
  if (found.missing < found.cells || !blank.length) return null;
  let number = blank[0].box.top;
  for (const row of output.rows(number, blank[0].box.bottom)) {
    blank = blank.filter(
      ({ box }) =>
        !holds(box, number, box.left) || !answer.countMarks(row.slice(box.left, box.right)),
    );
    if (!blank.length) return null;
    number++;
  }
  const copy = { path: blank[0].path, belongs: blank[0].box, found: null };
  return cause("missing-block", about(root, blank[0]), "", [copy]);
}

/** @type {(answer: Answer, rows: Rows) => Rows} */
const marksOf = (answer, rows) => map(rows, (row) => answer.marksOnly(row));

/** @param {Rows} rows */
function allAlike(rows) {
  const top = stripEnd(first(rows));
  for (const row of rows) if (!sameRow(row, top)) return false;
  return true;
}

/** @type {(answer: Answer, rows: Rows) => Cell | null} */
function firstMark(answer, rows) {
  let number = 0;
  for (const row of rows) {
    const column = answer.marksOnly(row).search(/[^ ]/);
    if (column >= 0) return [number, column];
    number++;
  }
  return null;
}

/** @type {(standIns: Int32Array, got: string, wanted: string) => boolean} */
function recordStandIns(standIns, got, wanted) {
  for (let i = 0; i < wanted.length; i++) {
    const mark = wanted.charCodeAt(i);
    if (standIns[mark] < 0) standIns[mark] = got.charCodeAt(i);
    else if (standIns[mark] !== got.charCodeAt(i)) return false;
  }
  return true;
}
