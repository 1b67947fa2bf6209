import strings from "../../../strings/viewer.json" with { type: "json" };
import { create } from "../../dom.js";
import { say } from "../../words.js";

/** @import { Position } from "./tree.js" */

/** A program's text, with the line that is running and the values that it has. */
export class Listing {
  #values = create("p", { className: "viewer-values" });
  #lines = create("code");
  #scroller = create("pre", { tabIndex: 0 }, this.#lines);
  /** Repeats the line that made this call, while that line is out of sight. */
  #caller = create("p", { className: "viewer-caller", hidden: true });
  /** @type {Position | null} */
  #position = null;
  element = create(
    "section",
    { className: "viewer-code", ariaLabel: say(strings.code), hidden: true },
    this.#values,
    this.#scroller,
    this.#caller,
  );

  constructor() {
    new ResizeObserver(() => this.mark(this.#position)).observe(this.element);
  }

  /** @param {Node[]} code */
  load(code) {
    this.#lines.replaceChildren(...code.map((line) => create("span", {}, line)));
  }

  /** @param {Position | null} position */
  mark(position) {
    this.#position = position;
    this.element.hidden = !position;
    this.#values.textContent = position?.values ?? "";
    const lines = [...this.#lines.children];
    this.#caller.hidden = true;
    markLines(lines, position, this.#scroller);

    const number = position?.waiting.at(-1) ?? 0;
    const calling = lines[number - 1];
    if (!calling || isInSight(calling, this.#scroller)) return;
    this.#caller.replaceChildren(create("span", {}, ...calling.cloneNode(true).childNodes));
    this.#caller.dataset.line = `${number}`;
    this.#caller.hidden = false;
    // Again, since the listing now has less room.
    markLines(lines, position, this.#scroller);
  }
}

/**
 * Marks a position among the elements that show lines 1, 2, 3 and so on, and keeps it in sight.
 * @param {Element[]} lines
 * @param {Omit<Position, "values"> | null} position
 * @param {Element} scroller
 */
export function markLines(lines, position, scroller) {
  for (const [index, line] of lines.entries()) {
    const isRunning = index + 1 === position?.line || position?.alongside?.includes(index + 1);
    line.ariaCurrent = isRunning ? "step" : null;
    line.toggleAttribute("data-waiting", position?.waiting.includes(index + 1) ?? false);
  }
  const current = position && lines[position.line - 1];
  if (!current || isInSight(current, scroller)) return;
  // Not scrollIntoView, which would move the page too.
  const { top, height } = current.getBoundingClientRect();
  const spare = scroller.clientHeight - height;
  scroller.scrollTop += top - scroller.getBoundingClientRect().top - spare / 2;
}

/** @type {(line: Element, scroller: Element) => boolean} */
function isInSight(line, scroller) {
  const [inner, outer] = [line.getBoundingClientRect(), scroller.getBoundingClientRect()];
  return inner.top >= outer.top && inner.bottom <= outer.top + scroller.clientHeight;
}
