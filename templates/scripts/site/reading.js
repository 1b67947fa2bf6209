// How far down a page the reader is, in terms that its translation shares.

/**
 * @typedef {Record<string, string>} Anchors each heading's anchor in the translation. Any other id
 *   is the same there
 * @typedef {[id: string, top: number]} Landmark its top is measured from the line being read
 */

// Where a link puts its target, just under the masthead.
const READING_LINE = 72;
const SECTIONS = ".chapters > *, .mistake, .lesson-part";

/** @type {(element: Element) => number} */
const topOf = (element) => element.getBoundingClientRect().top;

/** @type {(id: string, anchors: Anchors) => string} */
const translated = (id, anchors) => (Object.hasOwn(anchors, id) ? anchors[id] : id);

/**
 * The anchor, in a translation, of the section that is being read.
 * @param {Anchors} anchors
 */
export function sameSection(anchors) {
  const places = shownWithId().filter(
    (each) => Object.hasOwn(anchors, each.id) || each.matches(SECTIONS),
  );
  // The last few headings of a page cannot be scrolled to its top.
  const target = places.find((each) => each.matches(":target"));
  const isInSight = target && topOf(target) >= 0 && topOf(target) < innerHeight;
  const place = isInSight ? target : places.filter((each) => topOf(each) < innerHeight / 4).at(-1);
  return place ? translated(place.id, anchors) : "";
}

/** @type {(anchors: Anchors) => Landmark[]} */
export function landmarksFor(anchors) {
  return landmarks().map(([id, top]) => [translated(id, anchors), top]);
}

/**
 * Goes the same part of the way between the two nearest landmarks that both pages have.
 * @param {Landmark[]} theirs
 */
export function scrollLike(theirs) {
  const ours = new Map(landmarks());
  const shared = theirs
    .filter(([id]) => ours.has(id))
    .map(([id, top]) => ({ there: top, here: ours.get(id) ?? 0 }))
    .sort((a, b) => a.there - b.there);
  const above = shared.filter(({ there }) => there <= 0).at(-1);
  const below = shared.find(({ there }) => there > 0);
  if (!above || !below) return;
  const part = above.there / (above.there - below.there);
  scrollBy(0, above.here + part * (below.here - above.here));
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

function shownWithId() {
  // What a closed fold hides may still have a box.
  return [...document.querySelectorAll("main [id]")].filter(
    (each) => each.getClientRects().length && !each.closest("details:not([open]) > :not(summary)"),
  );
}
