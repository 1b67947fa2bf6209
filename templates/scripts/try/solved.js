// Whether this pattern is solved on this device, and the button that forgets it.

import { markSolved, standingOf } from "../site/solved.js";
import { onDevice } from "../storage.js";

/**
 * Returns the function that records it.
 * @param {string} slug
 */
export function mountSolved(slug) {
  // A gallery's own copy of the page may be older than this button.
  const button = document.querySelector(".try-unsolve");
  const record = (/** @type {boolean | "costly"} */ standing) => {
    onDevice.remember(`solved ${slug}`, standing);
    button?.toggleAttribute("hidden", !standing);
    markSolved();
  };
  button?.toggleAttribute("hidden", !standingOf(slug));
  button?.addEventListener("click", () => record(false));
  // A costly program does not undo a good one.
  return (/** @type {boolean} */ isCostly) =>
    record(isCostly && standingOf(slug) !== true ? "costly" : true);
}
