// The copies that a cause names: where each one was found, and where it belongs.

import { outline } from "./outlines.js";
import { ACCENT, BAD } from "./palette.js";

/** @import { Copy } from "../../judge/causes/evidence.js" */
/** @import { Sheet } from "./canvas.js" */

const WEIGHT = 2;
const DASHES = [6, 4];

/**
 * The colours are those of a missing and of an extra mark.
 * @param {Sheet} sheet
 * @param {Copy[]} copies
 */
export function drawCopies(sheet, copies) {
  for (const { found } of copies) if (found) outline(sheet, found, BAD, WEIGHT);
  sheet.context.setLineDash(DASHES);
  for (const { belongs } of copies) if (belongs) outline(sheet, belongs, ACCENT, WEIGHT);
  sheet.context.setLineDash([]);
}
