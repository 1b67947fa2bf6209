import { find } from "../dom.js";
import { Painter } from "./draw/painter.js";
import { pointIn } from "./gestures/pointers.js";
import { clamp } from "./projection.js";
import { View } from "./view.js";

/** @import { Box } from "../figure/box.js" */
/** @import { Figure } from "../figure/figure.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Tint } from "./draw/tint.js" */

const SMALLEST_WINDOW = 6;
// Its distance from the screen's edge, and a little more.
const CLEARANCE = 32;

/** The whole figure in a corner, with the part that is in view. Pressing it goes there. */
export class Minimap {
  #element;
  #window;
  /**
   * Drawn when it is first needed.
   * @type {View | null}
   */
  #overview = null;

  /**
   * @param {HTMLElement} element
   * @param {Camera} camera
   */
  constructor(element, camera) {
    this.#element = element;
    this.#window = find(element, "div", HTMLElement);

    /** @param {PointerEvent} event */
    const steer = (event) => {
      if (!this.#overview || !element.hasPointerCapture(event.pointerId)) return;
      const { x, y } = pointIn(element, event);
      camera.jump(camera.view.centredOn(this.#overview.rowAt(y), this.#overview.columnAt(x)));
    };
    element.addEventListener("pointermove", steer);
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      steer(event);
    });
  }

  forget() {
    this.#overview = null;
  }

  /**
   * @param {View} view
   * @param {Figure | null} figure null to hide it
   * @param {Box | null} subject what the reader is looking at
   * @param {Tint} tint
   */
  follow(view, figure, subject, tint) {
    this.#element.hidden = !figure || view.size < view.smallest * 1.5;
    if (!figure || this.#element.hidden) return;
    this.#overview ??= this.#draw(view, figure, tint);
    // It must not move from under the finger that is steering with it.
    if (!this.#element.matches(":active")) {
      this.#element.classList.toggle("is-raised", isInTheWay(this.#overview, view, subject));
    }
    const { x, y, width, height } = this.#overview.rectangle(view.visible());
    const [across, down] = [width, height].map((side) => Math.max(side, SMALLEST_WINDOW));
    Object.assign(this.#window.style, {
      translate: `${x + (width - across) / 2}px ${y + (height - down) / 2}px`,
      width: `${across}px`,
      height: `${down}px`,
    });
  }

  /**
   * @param {View} view
   * @param {Figure} figure
   * @param {Tint} tint
   */
  #draw({ setting }, figure, tint) {
    const { extent, aspect } = setting;
    const side = Math.round(clamp(Math.min(setting.width, setting.height) / 5, 64, 132));
    const shape = (extent.bottom - extent.top) / (extent.right - extent.left) / aspect;
    const [width, height] = [side, Math.round(side * clamp(shape, 0.3, 1.2))];
    const overview = View.fitting({ ...setting, width, height, margin: 5 });
    const canvas = find(this.#element, "canvas", HTMLCanvasElement);
    Object.assign(this.#element.style, { width: `${width}px`, height: `${height}px` });
    new Painter(canvas).paint(overview, { figure, tint });
    return overview;
  }
}

/**
 * Whether, in its usual corner, it would cover the subject or the figure's last cells. Those cannot
 * be dragged out from under it.
 * @type {(overview: View, view: View, subject: Box | null) => boolean}
 */
function isInTheWay(overview, view, subject) {
  const left = view.width - overview.width - CLEARANCE;
  const top = view.height - overview.height - CLEARANCE;
  /** @param {Box} box */
  const endsUnderIt = ({ bottom, right }) => {
    const [x, y] = [view.x(right), view.y(bottom)];
    return left < x && x <= view.width && top < y && y <= view.height;
  };
  return endsUnderIt(view.setting.extent) || Boolean(subject && endsUnderIt(subject));
}
