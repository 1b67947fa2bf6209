// Marks the differences in the viewer, and steps through them.

import { find } from "../dom.js";
import { enclosing } from "../figure/box.js";
import { KIND_NAMES } from "../judge/kinds.js";
import { Differences } from "../viewer/draw/differences.js";
import { grouped } from "../words.js";
import { word } from "./wording.js";

/** @import { Box } from "../figure/box.js" */
/** @import { Figure } from "../figure/figure.js" */
/** @import { Copy } from "../judge/causes/evidence.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Fault } from "../judge/verdict.js" */

/**
 * Returns a function that takes the fault of a new verdict, if it has one, and goes to it.
 * @param {HTMLElement} result
 * @param {Viewer} viewer
 */
export function mountDifferences(result, viewer) {
  const bar = find(result, ".checker-steps", HTMLElement);
  const label = find(bar, ".checker-step", HTMLElement);
  const [show, back, previous, next] = ["show", "back", "previous", "next"].map((name) =>
    find(bar, `.checker-${name}`, HTMLButtonElement),
  );
  let runs = new Int32Array();
  let total = "";
  /** @type {Box | null} what shows the copies that the cause names, before any one difference */
  let overview = null;
  let current = 0;

  /** @param {number} index */
  function goTo(index) {
    const count = runs.length / 4;
    overview = null;
    current = (index + count) % count;
    const [row, column, , kind] = runs.subarray(4 * current, 4 * current + 4);
    const number = grouped(current + 1);
    label.textContent = word("step", { number, total, kind: word(KIND_NAMES[kind]), row, column });
    viewer.goTo(row, column);
  }

  /**
   * No cell is selected, since the outlines of its calls would hide those of the copies.
   * @param {Box} box
   */
  function survey(box) {
    label.textContent = word("stretches", { total });
    viewer.goToBox(box);
  }

  /**
   * Going to a cell scrolls the page up to the viewer, so the bar comes along.
   * @param {number} step
   */
  function follow(step) {
    bar.classList.add("checker-floating");
    if (!overview) goTo(current + step);
    else if (step) goTo(Math.min(step, 0));
    else survey(overview);
  }

  show.addEventListener("click", () => {
    follow(0);
    next.focus({ preventScroll: true });
  });
  previous.addEventListener("click", () => follow(-1));
  next.addEventListener("click", () => follow(1));
  back.addEventListener("click", () => {
    bar.classList.remove("checker-floating");
    show.focus({ preventScroll: true });
    result.scrollIntoView({ block: "nearest" });
  });

  return (/** @type {Fault | undefined} */ fault) => {
    viewer.deselect();
    runs = Int32Array.from(fault?.runs ?? []);
    const marked = runs.reduce((sum, value, at) => sum + (at % 4 === 2 ? value : 0), 0);
    total = grouped(runs.length / 4) + (marked === fault?.count ? "" : "+");
    overview = around(fault?.copies ?? [], viewer.figure);
    bar.hidden = !runs.length;
    bar.classList.remove("checker-floating");
    viewer.markDifferences(runs.length ? new Differences(runs) : null, fault?.copies);
    if (overview) survey(overview);
    else if (runs.length) goTo(0);
  };
}

/**
 * The box of these copies and of the call that holds the first.
 * @type {(copies: Copy[], figure: Figure) => Box | null}
 */
function around(copies, figure) {
  if (!copies.length) return null;
  const { path, belongs } = copies[0];
  const parent = figure.callsAlong(belongs ? path.slice(0, -1) : path).at(-1) ?? figure;
  const boxes = copies.flatMap(({ belongs, found }) => [belongs ?? [], found ?? []].flat());
  return boxes.reduce(enclosing, parent.box);
}
