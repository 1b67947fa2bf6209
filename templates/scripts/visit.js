// What the reader has set on a page lasts for the whole visit: through Back, a reload, and a switch
// of language. The history holds only the visit's name, since it can't be written while leaving.

import { inTab } from "./storage.js";

/** @typedef {{from: string, to: string}} Handover */

const handover = takeHandover();
/** @type {string} */
const visit = history.state?.visit ?? `visit ${Math.random()}`;

if (handover) inTab.remember(visit, keptIn(handover.from));
markHistory();
// A link within the page starts a new entry in the history.
addEventListener("popstate", markHistory);

/**
 * Keeps what `read` gives whenever the reader leaves. Returns what it last gave, if they are back.
 * @type {<T>(name: string, read: () => T) => T | undefined}
 */
export function keep(name, read) {
  const save = () => inTab.remember(visit, { ...keptIn(visit), [name]: read() });
  addEventListener("pagehide", save);
  // A phone may discard a hidden tab with no further event.
  document.addEventListener("visibilitychange", save);
  return keptIn(visit)[name];
}

/**
 * The page at this link is about to open, and is to start from what is kept here.
 * @param {HTMLAnchorElement} link
 */
export function handOver(link) {
  inTab.remember("handover", { from: visit, to: link.pathname });
}

/** The link may have opened in another tab instead, and then it is not meant for this page. */
function takeHandover() {
  const waiting = inTab.recall("handover", /** @type {Handover | null} */ (null));
  inTab.remember("handover", null);
  return waiting?.to === location.pathname && !history.state?.visit ? waiting : null;
}

/** @type {(visit: string) => Record<string, any>} */
function keptIn(visit) {
  return inTab.recall(visit, {});
}

function markHistory() {
  if (history.state?.visit !== visit) history.replaceState({ ...history.state, visit }, "");
}
