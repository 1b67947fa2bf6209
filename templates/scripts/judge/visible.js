// Signs for the characters that can't be seen.

/** @type {Record<string, string>} */
const SYMBOLS = { " ": "·", "\0": "ø", "\xa0": "⍽", "\x7f": "␡" };

/** @param {string} text */
export function visible(text) {
  return text.replace(
    /[\p{C}\p{Z}]/gu,
    (mark) =>
      SYMBOLS[mark] ?? (mark < " " ? String.fromCharCode(0x2400 + mark.charCodeAt(0)) : "\ufffd"),
  );
}
