// A page of prose: its translation opens at the line that was being read.
import { shownWithId, topOf, translated } from "./site/sections.js";
import { keep } from "./visit.js";

/** @typedef {[id: string, top: number]} Landmark its top is measured from the line being read */

// Where a link puts its target, just under the masthead.
const READING_LINE = 72;

/** @type {{to: string, marks: Landmark[]} | null} */
let leaving = null;
for (const link of document.querySelectorAll("a")) {
  if (!link.dataset.anchors) continue;
  const anchors = JSON.parse(link.dataset.anchors);
  link.addEventListener("click", () => {
    const marks = landmarks();
    leaving = {
      to: link.pathname,
      marks: marks.map(([id, top]) => [translated(id, anchors), top]),
    };
  });
}

const left = keep("line", () => leaving);
if (left?.to === location.pathname) resume(left.marks);

/**
 * Browsers go to the fragment at different moments of loading, so this follows each of them, until
 * the reader moves.
 * @param {Landmark[]} marks
 */
function resume(marks) {
  const waiting = new AbortController();
  const scroll = () => requestAnimationFrame(() => scrollLike(marks));
  for (const type of ["DOMContentLoaded", "load"]) {
    addEventListener(type, scroll, { signal: waiting.signal });
  }
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, () => waiting.abort(), { once: true, passive: true });
  }
}

/**
 * Goes the same part of the way between the two nearest landmarks that both pages have.
 * @param {Landmark[]} theirs
 */
function scrollLike(theirs) {
  const ours = new Map(landmarks());
  const shared = theirs
    .filter(([id]) => ours.has(id))
    .map(([id, top]) => ({ there: top, here: ours.get(id) ?? 0 }))
    .sort((a, b) => a.there - b.there);
  const above = shared.filter(({ there }) => there <= 0).at(-1);
  const below = shared.find(({ there }) => there > 0);
  if (!above || !below) return;
  const part = above.there / (above.there - below.there);
  // Not scrollBy, which Firefox undoes while it is going to the fragment.
  scrollTo(0, scrollY + above.here + part * (below.here - above.here));
}

/** @returns {Landmark[]} */
function landmarks() {
  const { top, bottom } = document.body.getBoundingClientRect();
  return [
    // An id has no spaces. The first is on the line itself when the page is not scrolled.
    ["the start", top],
    ["the end", bottom - READING_LINE],
    ...shownWithId().map((each) => /** @type {Landmark} */ ([each.id, topOf(each) - READING_LINE])),
  ];
}
