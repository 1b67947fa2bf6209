// Which call and which line of a learner's program wrote one cell.

import strings from "../../../strings/try.json" with { type: "json" };
import { visible } from "../../judge/visible.js";
import { outlineStack } from "../../viewer/draw/outlines.js";
import { say } from "../../words.js";
import { printedReturn } from "./returns.js";
import { lastWrite } from "./trace.js";

/** @import { Account } from "../../viewer/explorer/tree.js" */
/** @import { Cell } from "../../viewer/fragment.js" */
/** @import { TracedCall, Write } from "./trace.js" */
/** @import { Replay } from "./replay.js" */

/** @typedef {{words: string, call?: TracedCall, line?: number}} Origin */

/** @type {(replay: Replay, cell: Cell) => Account} */
export function explainWrite(replay, cell) {
  const { words, call, line } = originOf(replay, cell);
  const { row, column } = cell;
  const got = replay.lines[row]?.[column] ?? replay.right.background;
  const wanted = replay.right.markAt(row, column) ?? replay.right.background;
  // Below the figure there may rightly be the judge's separator.
  const isWrong = replay.lines.length && row < replay.right.rows && got !== wanted;
  const remark = isWrong ? say(strings.why_should_be, { mark: named(wanted) }) : "";
  const calls = call?.stack ?? [];
  return {
    words: `${say(strings.why_cell, cell)} ${words} ${remark}`.trim(),
    calls,
    scene: {},
    annotate: (sheet) => outlineStack(sheet, calls),
    position: call && line ? call.at(line) : null,
  };
}

/** @type {(replay: Replay, cell: Cell) => Origin} */
function originOf(replay, cell) {
  const { grid, printed, steps } = replay.trace;
  const got = replay.lines[cell.row]?.[cell.column];

  /** @type {(wording: {en: string, ko: string}, write: Write) => Origin} */
  const credit = (wording, [, number, line, , column, text]) => {
    const call = replay.calls[number];
    const mark = named(text[cell.column - column]);
    return { words: say(wording, { line, mark, call: call.label }), call, line };
  };

  if (steps.at(-1)?.[0] === "cut" && replay.lines.length) return { words: say(strings.why_cut) };
  const outermost = printedReturn(replay) ?? (replay.lines.length ? null : replay.returning.at(-1));
  if (outermost?.rows?.[cell.row]?.[cell.column]) {
    const [line, mark] = [steps[outermost.end][2], named(outermost.rows[cell.row][cell.column])];
    const words = say(strings.why_returned, { line, mark, call: outermost.label });
    return { words, call: outermost, line };
  }
  if (grid && !replay.returning.length && (grid.is_printed || !replay.lines.length)) {
    const write = lastWrite(grid.writes, cell);
    if (!write) return { words: say(strings.why_untouched, { name: grid.name }) };
    return credit(got || !replay.lines.length ? strings.why_wrote : strings.why_unprinted, write);
  }
  const write = lastWrite(printed, cell);
  if (!write) return { words: say(strings.why_nothing) };
  return credit(write[2] ? strings.why_printed : strings.why_flushed, write);
}

/** @param {string} mark */
const named = (mark) => (mark === " " ? say(strings.a_blank) : `‘${visible(mark)}’`);
