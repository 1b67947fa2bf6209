import { distance, pointIn } from "./pointers.js";

/** @import { Camera } from "../camera.js" */
/** @import { Point } from "./pointers.js" */

// A tap selects a cell once it is too late for a double tap. A mouse's double click may be slower.
const [QUICK_MS, DOUBLE_CLICK_MS] = [280, 500];
const TAP_SLOP = 8;
const DOUBLE_TAP_SLOP = 32;

/**
 * A tap or a click picks a cell. Two of them zoom in, or with Shift out.
 * @param {HTMLElement} element
 * @param {Camera} camera
 * @param {(row: number, column: number) => void} pick
 */
export function enableTap(element, camera, pick) {
  /** @type {Point | null} */
  let pressed = null;
  /** @type {{point: Point, time: number} | null} */
  let last = null;
  let timer = 0;

  element.addEventListener("pointerdown", (event) => {
    pressed = event.isPrimary && event.button === 0 ? pointIn(element, event) : null;
    clearTimeout(timer);
  });
  element.addEventListener("pointermove", (event) => {
    if (pressed && distance(pressed, pointIn(element, event)) > TAP_SLOP) pressed = null;
  });
  element.addEventListener("pointercancel", () => {
    pressed = last = null;
  });
  element.addEventListener("pointerup", (event) => {
    const [point, first] = [pressed, last];
    pressed = last = null;
    if (!point) return;
    if (first && isDouble(distance(first.point, point), event.timeStamp - first.time)) {
      camera.glide(camera.view.zoomed(event.shiftKey ? 1 / 3 : 3, point.x, point.y));
      return;
    }
    // Picking opens a panel, so it waits to see if a second tap follows.
    const view = camera.shown;
    const [row, column] = [Math.floor(view.rowAt(point.y)), Math.floor(view.columnAt(point.x))];
    last = { point, time: event.timeStamp };
    timer = setTimeout(() => pick(row, column), QUICK_MS);
  });
}

/** @type {(apart: number, elapsed: number) => boolean} */
const isDouble = (apart, elapsed) =>
  elapsed < DOUBLE_CLICK_MS && apart < (elapsed < QUICK_MS ? DOUBLE_TAP_SLOP : TAP_SLOP);
