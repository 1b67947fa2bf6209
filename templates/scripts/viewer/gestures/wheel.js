import { clamp } from "../projection.js";
import { pointIn } from "./pointers.js";

/** @import { Camera } from "../camera.js" */

// Pixels for each of WheelEvent's units: pixel, line and page.
const UNITS = [1, 30, 300];
// A wheel that has just zoomed all the way out is still spinning, and should not fling the page.
const SPIN_DOWN_MS = 300;

/**
 * The wheel scrolls the page. It zooms with Ctrl, which is also how a touchpad's pinch arrives,
 * or once the reader has taken hold of the figure, and then only while there is zooming to do.
 * @param {HTMLElement} element
 * @param {Camera} camera
 * @param {() => boolean} isHeld
 * @param {() => void} onPassed called when neither holds, so that the page scrolls
 */
export function enableWheel(element, camera, isHeld, onPassed) {
  let zoomedAt = -Infinity;

  /** @param {WheelEvent} event */
  const turn = (event) => {
    const pixels = event.deltaY * UNITS[event.deltaMode];
    const isMeant = event.ctrlKey || event.metaKey;
    if (!isMeant && !isHeld()) return onPassed();
    const hasRoom = pixels > 0 ? !camera.view.isWhole : pixels < 0 && !camera.view.isClosest;
    if (hasRoom) zoomedAt = event.timeStamp;
    if (!isMeant && event.timeStamp - zoomedAt > SPIN_DOWN_MS) return;
    event.preventDefault();
    const { x, y } = pointIn(element, event);
    // A pinch comes in small steps and a mouse's wheel in large ones.
    const factor = 2 ** clamp(-pixels / (isMeant ? 70 : 200), -0.6, 0.6);
    const view = camera.view.zoomed(factor, x, y);
    if (Math.abs(pixels) < 50) camera.jump(view);
    else camera.glide(view);
  };
  element.addEventListener("wheel", turn, { passive: false });
}
