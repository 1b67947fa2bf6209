// Outlines and tags that point out calls and cells on the figure.

import { clamp } from "../projection.js";
import { spanOf } from "../shapes.js";
import { RULER } from "../view.js";
import { ACCENT, branchColour } from "./palette.js";

/** @import { Box } from "../../figure/box.js" */
/** @import { Call } from "../../figure/figure.js" */
/** @import { Listed } from "../explorer/tree.js" */
/** @import { Sheet } from "./canvas.js" */

const TAG_HEIGHT = 16;
const RING_RADIUS = 9;
const LEAST_STAIR = 2;
const MOST_CALLERS = 12;

/** @param {Listed} call */
export const colourOf = ({ number }) => (number === null ? ACCENT : branchColour(number));

/**
 * @param {Sheet} sheet
 * @param {Box} box
 * @param {number} colour
 * @param {number} weight of the line, which lies just inside the box
 */
export function outline({ context, view, palette }, box, colour, weight = 1) {
  // Far edges are brought to just off the screen: a canvas draws huge shapes badly.
  const [left, right] = [box.left, box.right].map((column) =>
    Math.round(clamp(view.x(column), -9, view.width + 9)),
  );
  const [top, bottom] = [box.top, box.bottom].map((row) =>
    Math.round(clamp(view.y(row), -9, view.height + 9)),
  );
  const [width, height] = [right - left - weight, bottom - top - weight];
  context.strokeStyle = palette.colours[colour];
  context.lineWidth = weight;
  context.strokeRect(left + weight / 2, top + weight / 2, width, height);
}

/**
 * Outlines the cells that a call covers. One placed by its corner is a block and covers its box; one
 * placed by its apex covers what lies between its marks; a line covers nothing but itself.
 * @type {(sheet: Sheet, call: Call, colour: number, weight?: number) => void}
 */
export function outlineCall(sheet, { piece, box, row, column }, colour, weight = 1) {
  if (piece.isLine) return;
  if (!piece.box.top && !piece.box.left) return outline(sheet, box, colour, weight);
  const { context, view, palette } = sheet;
  const x = (/** @type {number} */ across) => clamp(view.x(column + across), -9, view.width + 9);
  const stride = Math.ceil(LEAST_STAIR / view.cellHeight);
  // A row to spare at each end keeps the cut edges off the screen.
  const first = Math.max(box.top, Math.floor(view.rowAt(0)) - 1);
  const end = Math.min(box.bottom, Math.ceil(view.rowAt(view.height)) + 1);
  /** @type {[number, number][][]} */
  const [lefts, rights] = [[], []];
  for (let top = first; top < end; top += stride) {
    const bottom = Math.min(top + stride, end);
    const [left, right] = spanOf(piece, bottom - 1 - row);
    if (left > right) continue;
    lefts.push([x(left), view.y(top)], [x(left), view.y(bottom)]);
    rights.push([x(right), view.y(top)], [x(right), view.y(bottom)]);
  }
  context.beginPath();
  for (const point of [...lefts, ...rights.reverse()]) context.lineTo(...point);
  context.closePath();
  context.strokeStyle = palette.colours[colour];
  context.lineWidth = weight;
  context.stroke();
}

/**
 * Makes a box easy to find: with a bold outline, or a ring if it is too small for one.
 * @param {Sheet} sheet
 * @param {Box} box
 */
export function spotlight({ context, view, palette }, box) {
  const { x, y, width, height } = view.rectangle(box);
  context.beginPath();
  if (Math.max(width, height) < RING_RADIUS) {
    context.arc(x + width / 2, y + height / 2, RING_RADIUS, 0, 2 * Math.PI);
  } else {
    context.rect(x - 1, y - 1, width + 2, height + 2);
  }
  context.strokeStyle = palette.surface;
  context.lineWidth = 4;
  context.stroke();
  context.strokeStyle = palette.colours[ACCENT];
  context.lineWidth = 2;
  context.stroke();
}

/**
 * Spotlights the innermost call, and outlines the nearest of its callers.
 * @param {Sheet} sheet
 * @param {Listed[]} stack
 */
export function outlineStack(sheet, stack) {
  for (const call of stack.slice(1, -1).slice(-MOST_CALLERS)) {
    if (call.box) outline(sheet, call.box, colourOf(call));
  }
  const box = stack.at(-1)?.box;
  if (box) spotlight(sheet, box);
}

/**
 * Tags each call at its anchor, with the first of its wordings for which there is room.
 * @param {Sheet} sheet
 * @param {Call[]} calls
 * @param {(call: Call) => string[]} wordings
 * @param {Box | null} selected cells that no tag may cover
 */
export function tagCalls({ context, view, palette }, calls, wordings, selected) {
  const taken = selected ? [view.rectangle(selected)] : [];
  context.font = `bold 11px ${palette.font}`;
  for (const call of calls) {
    const box = view.rectangle(call.box);
    const [anchorX, anchorY] = [view.x(call.column + 0.5), view.y(call.row + 0.5)];
    if (anchorX < RULER || anchorX > view.width || anchorY < RULER || anchorY > view.height)
      continue;
    for (const text of wordings(call)) {
      const width = Math.ceil(context.measureText(text).width) + 8;
      if (width > box.width * 0.62) continue;
      const x = Math.round(clamp(anchorX - width / 2, box.x, box.x + box.width - width));
      // Tags keep to the box's edge where the anchor is on it, so as to hide little.
      const lowest = box.y + box.height - TAG_HEIGHT;
      const edge = call.row === call.box.top ? box.y : call.row === call.box.bottom - 1 && lowest;
      const y = Math.round(edge || anchorY - TAG_HEIGHT / 2);
      const clashes = taken.some(
        (it) =>
          it.y < y + TAG_HEIGHT && y < it.y + it.height && it.x < x + width && x < it.x + it.width,
      );
      if (clashes) continue;
      taken.push({ x, y, width, height: TAG_HEIGHT });
      context.fillStyle = palette.surface;
      context.fillRect(x - 1, y - 1, width + 2, TAG_HEIGHT + 2);
      context.fillStyle = palette.colours[colourOf(call)];
      context.fillRect(x, y, width, TAG_HEIGHT);
      context.fillStyle = palette.surface;
      context.fillText(text, x + 4, y + 12);
      break;
    }
  }
}
