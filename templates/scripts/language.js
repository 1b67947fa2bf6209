// The language to show where an address names none.

import { onDevice, storeIn } from "./storage.js";

/** @param {string} language */
export function chooseLanguage(language) {
  onDevice.remember("language", language);
}

/**
 * The one that the reader has chosen, or else that their browser asks for, or else the first.
 * @param {string[]} offered
 * @param {URL} root the site's
 */
export function readersLanguage(offered, root) {
  const chosen = storeIn("localStorage", root).recall("language", "");
  const wanted = [chosen, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((language) => offered.includes(language)) ?? offered[0];
}
