// Arriving from a result, at ?found=WORD#SECTION: opens whatever hides the word, and marks it.
import { create } from "../dom.js";

const HEADING = ":is(h2, h3, h4, h5, h6)[id]";

export function enableLanding() {
  const address = new URL(location.href);
  const found = address.searchParams.get("found");
  if (found === null) return;
  // So that a reload or Back leaves the reader where they have scrolled to.
  address.searchParams.delete("found");
  history.replaceState(history.state, "", address);

  const anchored = [...document.querySelectorAll("main [id]")].find(
    ({ id }) => new URL(`#${id}`, address).hash === address.hash,
  );
  const place = anchored ?? document.querySelector("main .prose");
  if (!place) return;
  reveal(place);
  const section = place.matches(HEADING) ? (place.parentElement ?? place) : place;
  // A tab stands for its panel's heading, which is not shown.
  if (anchored) (place.closest("[data-tabs]") ?? place).scrollIntoView();

  const marks = found ? textsIn(section, place).flatMap((text) => markIn(text, found)) : [];
  const mark = marks.find((each) => !each.closest("details:not([open])")) ?? marks[0];
  if (!mark) return;
  reveal(mark);
  // The browser has yet to make its own jump to the section.
  addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => bringIntoSight(mark)));
}

/** @param {Element} mark */
function bringIntoSight(mark) {
  const { bottom, right } = mark.getBoundingClientRect();
  if (bottom > innerHeight * 0.8 || right > innerWidth) mark.scrollIntoView({ block: "center" });
}

/** @param {Element} element */
function reveal(element) {
  for (let each = /** @type {Element | null} */ (element); each; each = each.parentElement) {
    if (each instanceof HTMLDetailsElement) each.open = true;
    if (each.role === "tabpanel") each.dispatchEvent(new Event("reveal"));
  }
}

/**
 * The text from a place up to the next heading.
 * @type {(section: Element, place: Element) => Text[]}
 */
function textsIn(section, place) {
  const walker = document.createTreeWalker(section, NodeFilter.SHOW_TEXT);
  const texts = [];
  walker.currentNode = place;
  for (let text = walker.nextNode(); text instanceof Text; text = walker.nextNode()) {
    if ((text.parentElement?.closest(HEADING) ?? place) !== place) break;
    if (!text.parentElement?.closest("svg, math, .specimen, .actions")) texts.push(text);
  }
  return texts;
}

/** @type {(text: Text, word: string) => HTMLElement[]} */
function markIn(text, word) {
  const [first, ...others] = text.data.split(word);
  const marks = others.map(() => create("mark", { className: "landed" }, word));
  if (marks.length) text.replaceWith(first, ...others.flatMap((after, n) => [marks[n], after]));
  return marks;
}
