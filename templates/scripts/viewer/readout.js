import strings from "../../strings/viewer.json" with { type: "json" };
import { holds } from "../figure/box.js";
import { say } from "../words.js";
import { pointIn } from "./gestures/pointers.js";

/** @import { Figure } from "../figure/figure.js" */
/** @import { Cell } from "./fragment.js" */
/** @import { Point } from "./gestures/pointers.js" */
/** @import { View } from "./view.js" */

/** Names the cell under the pointer, or else the selected one. */
export class Readout {
  #element;
  /** @type {Point | null} */
  #pointer = null;
  /** @type {[View, Figure, Cell | null] | null} */
  #subject = null;

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} screen
   */
  constructor(element, screen) {
    this.#element = element;
    for (const type of /** @type {const} */ (["pointermove", "pointerleave"])) {
      screen.addEventListener(type, (event) => {
        const hovers = type === "pointermove" && event.pointerType !== "touch";
        this.#pointer = hovers ? pointIn(screen, event) : null;
        if (!this.#subject) return;
        // A view that is being dragged is about to move too, and will be followed then.
        const [view] = this.#subject;
        const drags = hovers && event.buttons === 1 && !view.isWhole;
        if (!drags) this.follow(...this.#subject);
      });
    }
  }

  /**
   * @param {View} view
   * @param {Figure} figure
   * @param {Cell | null} selected
   */
  follow(view, figure, selected) {
    this.#subject = [view, figure, selected];
    const hovered = this.#pointer && {
      row: Math.floor(view.rowAt(this.#pointer.y)),
      column: Math.floor(view.columnAt(this.#pointer.x)),
    };
    const isOver = hovered && holds(view.setting.extent, hovered.row, hovered.column);
    const cell = isOver ? hovered : selected;
    const blank = figure.background === " " ? say(strings.blank) : figure.background;
    const mark = cell && (figure.markAt(cell.row, cell.column) ?? blank);
    const text = cell && mark ? say(strings.readout, { ...cell, mark }) : "";
    if (text !== this.#element.textContent) this.#element.textContent = text;
  }
}
