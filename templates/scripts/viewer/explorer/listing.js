import strings from "../../../strings/viewer.json" with { type: "json" };
import { create } from "../../dom.js";
import { say } from "../../words.js";

/** @import { Position } from "./tree.js" */

/** A program's text, with the line that is running and the values that it has. */
export class Listing {
  #values = create("p", { className: "viewer-values" });
  #lines = create("code");
  #scroller = create("pre", { tabIndex: 0 }, this.#lines);
  element = create(
    "section",
    { className: "viewer-code", ariaLabel: say(strings.code), hidden: true },
    this.#values,
    this.#scroller,
  );

  /** @param {Node[]} code */
  load(code) {
    this.#lines.replaceChildren(...code.map((line) => create("span", {}, line)));
  }

  /** @param {Position | null} position */
  mark(position) {
    this.element.hidden = !position;
    this.#values.textContent = position?.values ?? "";
    const lines = [...this.#lines.children];
    // The line that made this call sticks to an edge, rather than scroll out of sight.
    const [line, caller] = [
      position?.accused ?? position?.line ?? 0,
      position?.waiting.at(-1) ?? 0,
    ];
    for (const [index, each] of lines.entries()) {
      each.toggleAttribute("data-caller", index + 1 === caller && caller !== line);
    }
    const height = this.#lines.querySelector("[data-caller]")?.clientHeight ?? 0;
    markLines(lines, position, this.#scroller, caller < line ? [height, 0] : [0, height]);
  }
}

/**
 * Marks a position among the elements that show lines 1, 2, 3 and so on, and keeps it in sight.
 * @param {Element[]} lines
 * @param {Omit<Position, "values"> | null} position
 * @param {Element} scroller
 * @param {number[]} margins how much of the scroller's top and bottom is covered
 */
export function markLines(lines, position, scroller, margins = [0, 0]) {
  for (const [index, line] of lines.entries()) {
    const isRunning = index + 1 === position?.line || position?.alongside?.includes(index + 1);
    line.ariaCurrent = isRunning ? "step" : null;
    line.toggleAttribute("data-waiting", position?.waiting.includes(index + 1) ?? false);
    line.toggleAttribute("data-accused", index + 1 === position?.accused);
  }
  const current = position && lines[(position.accused ?? position.line) - 1];
  if (!current) return;
  // Not scrollIntoView, which would move the page too.
  const [inner, outer] = [current.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (
    inner.top < outer.top + margins[0] ||
    inner.bottom > outer.top + scroller.clientHeight - margins[1]
  ) {
    const spare = scroller.clientHeight - margins[0] - margins[1] - inner.height;
    scroller.scrollTop += inner.top - outer.top - margins[0] - spare / 2;
  }
}
