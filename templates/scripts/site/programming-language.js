// The programming language that the reader writes in, named as the solutions' tabs name it.

import { onDevice } from "../storage.js";

const KEY = "programming language";
/** @type {Record<string, string>} */
const NEXT_BEST = { C: "C++", "C++": "C" };

/** @param {string} name such as "Python", "Java", "C" or "C++" */
export function rememberProgrammingLanguage(name) {
  onDevice.remember(KEY, name);
}

/**
 * The position of the first of these that suits the reader best, or else 0.
 * @param {(string | null)[]} languages
 */
export function bestSuited(languages) {
  const name = onDevice.recall(KEY, "");
  return Math.max(0, languages.indexOf(languages.includes(name) ? name : NEXT_BEST[name]));
}
