// Which subjects have every word of a query, best first.
import { Query } from "./query.js";

/**
 * @import { Page, Subject } from "./index.js"
 * @import { Word } from "./query.js"
 *
 * @typedef {object} Hit
 * @property {Subject} subject
 * @property {Page} page the one of its pages that answers
 * @property {Query} query
 * @property {number} score
 * @property {boolean} hasEveryWord a pattern is also found by its number or address alone
 */

const WORTH = { handle: 1000, title: 16, name: 12, heading: 4, topic: 3, text: 2, phrase: 6 };

/**
 * @param {string} typed
 * @param {Subject[]} subjects
 * @returns {Hit[]}
 */
export function search(typed, subjects) {
  const query = new Query(typed, (number) => subjects.some((each) => isNamed(each, number)));
  if (!query.words.length) return [];
  const hits = subjects.flatMap((subject) => hitIn(subject, query) ?? []);
  return hits.sort((one, other) => other.score - one.score);
}

/** @type {(subject: Subject, word: RegExp) => boolean} */
export function isNamed({ titles, names }, word) {
  return word.test(titles) || word.test(names);
}

/**
 * A translation answers only if the page in the reader's language does not.
 * @type {(subject: Subject, query: Query) => Hit | undefined}
 */
function hitIn(subject, query) {
  const bonus = subject.facts.handles?.some((handle) => query.holds(handle)) ? WORTH.handle : 0;
  for (const page of subject.pages) {
    const score = scoreOf(subject, page, query);
    if (score || bonus) {
      return { subject, page, query, score: score + bonus, hasEveryWord: score > 0 };
    }
  }
}

/**
 * Nothing, if a word is missing.
 * @type {(subject: Subject, page: Page, query: Query) => number}
 */
function scoreOf(subject, page, { words, phrase }) {
  const { titles, names, topics, facts } = subject;
  let score = 0;
  for (const word of words) {
    const worth =
      fit(word, titles) * WORTH.title ||
      fit(word, names) * (facts.kind === "pattern" ? WORTH.title : WORTH.name) ||
      fit(word, page.headings) * WORTH.heading ||
      (topics.some((pattern) => isNamed(pattern, word.loose)) ? WORTH.topic : 0) ||
      fit(word, page.text) * WORTH.text;
    if (!worth) return 0;
    score += worth;
  }
  const hasPhrase = phrase && [titles, names, page.headings, page.text].some((t) => phrase.test(t));
  return hasPhrase ? score + WORTH.phrase : score;
}

/** @type {(word: Word, folded: string) => number} */
export function fit({ close, loose }, folded) {
  if (close.test(folded)) return 1;
  return loose.test(folded) ? 0.4 : 0;
}
