// The language to show where an address names none.

import { storeIn } from "./storage.js";

/**
 * The one that the reader last switched to, or else their browser's, or else the first.
 * @param {string[]} offered
 * @param {URL} root the site's
 */
export function readersLanguage(offered, root) {
  const chosen = storeIn("localStorage", root).recall("language", "");
  const wanted = [chosen, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((language) => offered.includes(language)) ?? offered[0];
}
