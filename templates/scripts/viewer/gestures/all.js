import { find } from "../../dom.js";
import { enableClicker } from "./clicker.js";
import { enableDrag } from "./drag.js";
import { enableKeys } from "./keys.js";
import { enablePinch } from "./pinch.js";
import { enableTap } from "./tap.js";
import { enableWheel } from "./wheel.js";

/** @import { Camera } from "../camera.js" */
/** @import { Explorer } from "../explorer/explorer.js" */

/**
 * @param {HTMLElement} element the viewer
 * @param {Camera} camera
 * @param {Explorer} explorer
 * @param {() => void} zoomIn
 */
export function enableGestures(element, camera, explorer, zoomIn) {
  const screen = find(element, ".viewer-screen", HTMLElement);
  const hint = find(element, ".viewer-hint", HTMLElement);
  const isHeld = () => screen.matches(":focus") || element.matches(".is-full");
  enableDrag(screen, camera);
  enablePinch(screen, camera);
  enableTap(screen, camera, (row, column) => explorer.pick(row, column));
  enableWheel(screen, camera, isHeld, () => hint.animate({ opacity: [1, 1, 1, 0] }, 1600));
  enableKeys(screen, camera, explorer, zoomIn);
  enableClicker(element, explorer);
}
