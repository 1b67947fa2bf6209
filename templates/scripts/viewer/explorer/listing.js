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
    markLines([...this.#lines.children], position, this.#scroller);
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
    line.toggleAttribute("data-accused", index + 1 === position?.accused);
  }
  const current = position && lines[(position.accused ?? position.line) - 1];
  if (!current) return;
  // The line that made this call is worth seeing too, if there is room for both.
  const caller = lines[(position.waiting.at(-1) ?? 0) - 1] ?? current;
  const [own, other] = [current, caller].map((line) => line.getBoundingClientRect());
  const both = { top: Math.min(own.top, other.top), bottom: Math.max(own.bottom, other.bottom) };
  const room = scroller.clientHeight;
  const { top, bottom } = both.bottom - both.top <= room ? both : own;
  // Not scrollIntoView, which would move the page too.
  const start = scroller.getBoundingClientRect().top;
  if (top < start || bottom > start + room) scroller.scrollTop += (top + bottom - room) / 2 - start;
}
