// A wrong address, taken apart.

/** @import { Index } from "./meant.js" */

/**
 * @typedef {object} Address
 * @property {string} [named] the language that it names, if the site has that
 * @property {string[]} steps its other folders, in lower case
 */

/** What people write for each language. */
const SPELLINGS = {
  ko: /^(ko|kr|kor|korean|ko[-_]kr|한국어)$/,
  en: /^(en|eng|english|en[-_](us|gb))$/,
};

/** @type {(path: string, index: Index) => Address} */
export function readAddress(path, { languages, patterns }) {
  const steps = path
    .replace(/(\/|^)index(\.html?)?$|\.html?\/?$/i, "")
    .split("/")
    .filter(Boolean)
    .map((step) => decoded(step).normalize().toLowerCase());
  const [named] = Object.entries(SPELLINGS).find(([, spelling]) => spelling.test(steps[0])) ?? [];
  const isPattern = patterns.some(({ slug, aliases }) => [slug, ...aliases].includes(steps[0]));
  if (!named || isPattern) return { steps };
  return { named: languages.includes(named) ? named : undefined, steps: steps.slice(1) };
}

/** @param {string} step */
function decoded(step) {
  try {
    return decodeURIComponent(step);
  } catch {
    return step; // cut off within an escape
  }
}
