// Whether this pattern is solved on this device, and the button that forgets it.

import { markSolved } from "../site/solved.js";
import { onDevice } from "../storage.js";

/**
 * Returns the function that records it.
 * @param {string} slug
 */
export function mountSolved(slug) {
  // A gallery's own copy of the page may be older than this button.
  const button = document.querySelector(".try-unsolve");
  const record = (/** @type {boolean} */ isSolved) => {
    onDevice.remember(`solved ${slug}`, isSolved);
    button?.toggleAttribute("hidden", !isSolved);
    markSolved();
  };
  button?.toggleAttribute("hidden", !onDevice.recall(`solved ${slug}`, false));
  button?.addEventListener("click", () => record(false));
  return () => record(true);
}
