// Which of the site's names someone meant to type.

const MOST_OFFERED = 3;

/**
 * The entries that have a name like this one, likest first.
 * @template {{names: string[]}} Entry
 * @param {string} typed
 * @param {Entry[]} entries
 */
export function resembling(typed, entries) {
  const fewest = (/** @type {string[]} */ names) =>
    Math.min(...names.map((name) => slips(typed, name.toLowerCase())));
  return entries
    .map((entry) => ({ entry, slips: fewest(entry.names) }))
    .filter(({ slips }) => slips <= allowance(typed))
    .sort((a, b) => a.slips - b.slips)
    .slice(0, MOST_OFFERED)
    .map(({ entry }) => entry);
}

/** @type {(typed: string) => number} */
const allowance = (typed) => bare(typed).length / 4;

/** @type {(typed: string, name: string) => number} */
function slips(typed, name) {
  const numbers = (/** @type {string} */ text) => text.match(/\d+/g)?.join();
  // 2449 is no slip for 2447, but another problem.
  const isComparable = numbers(typed) === numbers(name);
  return Math.min(
    isComparable ? editDistance(bare(typed), bare(name)) : Infinity,
    isComparable && wordsOf(name).includes(typed) ? 1 : Infinity,
    // A whole name among other words, as in 백준2447번, comes after any that is merely misspelt.
    wordsOf(typed).includes(name) ? allowance(typed) : Infinity,
  );
}

/** @type {(text: string) => string[]} */
const wordsOf = (text) => text.match(/\d+|\p{L}+/gu) ?? [];

/** @type {(name: string) => string} */
const bare = (name) => name.replace(/[^\p{L}\p{N}]/gu, "");

/** @type {(a: string, b: string) => number} */
function editDistance(a, b) {
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(above[j + 1] + 1, row[j] + 1, above[j] + Number(a[i] !== b[j])));
    }
    above = row;
  }
  return above[b.length];
}
