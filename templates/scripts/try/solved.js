// Whether this pattern is solved on this device, and the button that forgets it.

import { find } from "../dom.js";
import { markSolved } from "../site/solved.js";
import { onDevice } from "../storage.js";

/**
 * Returns the function that records it.
 * @param {string} slug
 */
export function mountSolved(slug) {
  const button = find(document, ".try-unsolve", HTMLElement);
  const record = (/** @type {boolean} */ isSolved) => {
    onDevice.remember(`solved ${slug}`, isSolved);
    button.hidden = !isSolved;
    markSolved();
  };
  button.hidden = !onDevice.recall(`solved ${slug}`, false);
  button.addEventListener("click", () => record(false));
  return () => record(true);
}
