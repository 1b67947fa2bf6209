import { reducedMotion } from "../preferences.js";
import { RULER, View } from "./view.js";

/** @import { Box } from "../figure/box.js" */
/** @import { Setting } from "./view.js" */

const GLIDE_MS = 320;
const GLIDE_MARGIN = 36;
const CLEAR_SPAN = 80;
export const LEGIBLE_CELL = 20;

/** Holds the view, and glides from one to the next. */
export class Camera {
  #onChange;
  /** @type {{from: View, start: number} | null} */
  #glide = null;
  /**
   * The box last fitted, until the view moves on. It is fitted afresh if the screen changes.
   * @type {{box: Box, margin: number} | null}
   */
  #fitted = null;

  /**
   * @param {Setting} setting
   * @param {() => void} onChange
   */
  constructor(setting, onChange) {
    /** Where the camera is, or where it will be when it comes to rest. */
    this.view = View.fitting(setting);
    this.#onChange = onChange;
  }

  /** The view at this instant. */
  get shown() {
    const left = this.#glide ? 1 - (performance.now() - this.#glide.start) / GLIDE_MS : 0;
    return this.#glide && left > 0 ? this.#glide.from.towards(this.view, 1 - left ** 3) : this.view;
  }

  /** The box that a link to this view names, or null for the whole figure. */
  get box() {
    if (this.#fitted?.margin === RULER) return this.#fitted.box;
    const { view } = this;
    return view.isWhole ? null : view.visible(view.setting.extent, view.isPinned ? 0 : RULER);
  }

  /** @param {View} view */
  jump(view) {
    this.#move(view, false);
  }

  /** @param {View} view */
  glide(view) {
    this.#move(view, true);
  }

  showWhole() {
    this.glide(View.fitting(this.view.setting));
  }

  /**
   * Fills the screen with the box of a link, at once, clear of the rulers.
   * @param {Box} box
   */
  fit(box) {
    const { setting } = this.view;
    const { top, left, bottom, right } = setting.extent;
    const isAll = box.top <= top && box.left <= left && box.bottom >= bottom && box.right >= right;
    if (isAll) this.jump(View.fitting(setting));
    else this.#move(View.fitting(setting, box, RULER), false, { box, margin: RULER });
  }

  /**
   * Glides to a box, with some room round it.
   * @param {Box} box
   */
  glideTo(box) {
    const margin = GLIDE_MARGIN;
    this.#move(View.fitting(this.view.setting, box, margin), true, { box, margin });
  }

  /**
   * Shows a box at once, with as much round it as leaves it easy to make out.
   * @param {Box} box
   */
  reveal(box) {
    const whole = View.fitting(this.view.setting);
    const size = (whole.size * CLEAR_SPAN) / whole.span(box);
    const [row, column] = [(box.top + box.bottom) / 2, (box.left + box.right) / 2];
    const closer = whole.centredOn(row, column, Math.min(size, LEGIBLE_CELL));
    this.jump(closer.size > whole.size * 3 ? closer : whole);
  }

  /**
   * Puts the cells back where they were, if only the screen's right edge has moved since. A whole
   * figure that no longer fits there glides to where it does.
   * @param {View} before
   */
  holdStill(before) {
    const { setting, width, height } = this.view;
    if (width === before.width || height !== before.height) return;
    this.jump(new View(setting, before.row, before.columnAt(width / 2), before.size, true));
    if (before.isWhole && this.view.x(setting.extent.right) > width) this.showWhole();
  }

  /** @param {Partial<Setting>} changes */
  adapt(changes) {
    const setting = { ...this.view.setting, ...changes };
    const { row, column, size, isWhole } = this.view;
    const fitted = this.#fitted;
    const view = fitted
      ? View.fitting(setting, fitted.box, fitted.margin)
      : new View(setting, row, column, isWhole ? 0 : size);
    this.#move(view, false, fitted);
  }

  /**
   * @param {View} view
   * @param {boolean} smoothly
   * @param {{box: Box, margin: number} | null} fitted
   */
  #move(view, smoothly, fitted = null) {
    const glides = smoothly && !reducedMotion.matches;
    this.#glide = glides ? { from: this.shown, start: performance.now() } : null;
    this.#fitted = fitted;
    this.view = view;
    this.#onChange();
  }
}
