// What is typed, as regular expressions that run over the text as it is written.
import { syllablePatterns } from "./hangul.js";

const HANGUL = "가-힣ㄱ-ㅣ";
const WORD = new RegExp(`\\d+|[${HANGUL}]+|(?:(?![${HANGUL}])[\\p{L}\\p{M}])+(?:\\+\\+|#)?`, "gu");
const ADDRESS = /(?:\w+:\/\/)?[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,}\/\S*?(\d{3,})\S*/g;
// Spacing is a matter of taste in Korean, and a name may be run together.
const GAP = "[ _-]?";
// A shorter Latin word must begin a word of the text: "art" is not looking for "start".
const LONG_WORD = 4;
const MAX_LENGTH = 200;
const MAX_TERMS = 12;
// Each word may match in several ways, so the ways of matching a phrase multiply.
const MAX_IN_PHRASE = 4;
const SYNONYMS = [
  ["python", "파이썬"],
  ["java", "자바"],
  ["boj", "baekjoon", "백준"],
];

/**
 * @typedef {object} Word
 * @property {RegExp} close the word as it is written
 * @property {RegExp} loose also what it may become, or be a part of
 */

export class Query {
  /**
   * @param {string} typed
   * @param {(number: RegExp) => boolean} isInAName
   */
  constructor(typed, isInAName) {
    this.text = fold(typed.normalize().trimStart().slice(0, MAX_LENGTH));
    const plain = this.text
      .replace(ADDRESS, "$1")
      .replace(/(\d),(?=\d{3}(?!\d))/g, "$1")
      .replace(/(\d) ?번(?: ?문제)?(?![가-힣])/g, "$1");
    const written = plain.match(WORD) ?? plain.match(/\S+/g) ?? [];
    /** @type {Word[]} */
    this.words = written.slice(0, MAX_TERMS).map((word, position) => {
      if (/^\d/.test(word)) return number(word, isInAName);
      return letters(word, position === written.length - 1 && plain.endsWith(word));
    });
    const sources = this.words.slice(0, MAX_IN_PHRASE).map((word) => `(?:${word.loose.source})`);
    /** The words side by side. */
    this.phrase = sources.length > 1 ? new RegExp(sources.join("[^\\n]{0,3}")) : null;
  }

  /**
   * Whether it holds this problem's number or address, whatever stands beside that.
   * @param {string} handle
   */
  holds(handle) {
    return new RegExp(`(?<!\\d)${literal(fold(handle))}(?!\\d)`).test(this.text);
  }
}

/**
 * Without capitals, accents or full-width forms. Every letter keeps its position.
 * @param {string} text
 */
export function fold(text) {
  return text.replace(/[À-ɏḀ-ỿ！-～\u2000-\u200a]/g, (c) => c.normalize("NFKD")[0]).toLowerCase();
}

/**
 * The 10 of "별 찍기 - 10" is a whole number, and so is not the start of 10993.
 * @type {(digits: string, isInAName: (number: RegExp) => boolean) => Word}
 */
function number(digits, isInAName) {
  const loose = new RegExp(`(?<!\\d)${digits.replace(/\B(?=(\d{3})+$)/g, ",?")}`);
  const close = new RegExp(`${loose.source}(?!\\d)`);
  return { close, loose: isInAName(close) ? close : loose };
}

/** @type {(word: string, isUnfinished: boolean) => Word} */
function letters(word, isUnfinished) {
  const syllables = syllablePatterns(word, isUnfinished, GAP);
  const names = SYNONYMS.find((names) => names.includes(word)) ?? [word];
  const close = names.map((name) =>
    /^[a-z]/.test(name) ? `${name[0]}${notAfter("a-z")}${literal(name.slice(1))}` : literal(name),
  );
  const others = [];
  if (syllables.length) others.push(spaced(syllables, "가-힣"));
  else if (word.length >= LONG_WORD) others.push(spaced([...word].map(literal), "a-z"));
  return { close: new RegExp(close.join("|")), loose: new RegExp([...close, ...others].join("|")) };
}

/**
 * The letters side by side anywhere, or with gaps where they begin a word of the text.
 * @type {(letters: string[], alphabet: string) => string}
 */
function spaced([first, ...rest], alphabet) {
  if (!rest.length) return first;
  return `${first}(?:${rest.join("")}|${notAfter(alphabet)}${GAP}${rest.join(GAP)})`;
}

/**
 * Follows a word's first letter. In front of it, it would be tried at every place in the text.
 * @param {string} alphabet
 */
function notAfter(alphabet) {
  return `(?<![${alphabet}].)`;
}

/** @type {(text: string) => string} */
function literal(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
