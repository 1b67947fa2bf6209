// A cause in the reader's language. Twin of judge/wording.py.

import strings from "../../strings/checker.json" with { type: "json" };
import known from "../judge/causes/facts.json" with { type: "json" };
import { visible } from "../judge/visible.js";
import { grouped, say } from "../words.js";

/** @import { Cause } from "../judge/causes/evidence.js" */

/** @type {Record<string, (value: any) => string | number>} how each kind of fact is written */
const WRITERS = {
  quotation(/** @type {string} */ text) {
    const space = { " ": "a_space", "\xa0": "a_no_break_space" }[text];
    return typeof space === "string" ? word(space) : `“${text.split(" ").map(visible).join(" ")}”`;
  },
  signed: (number) => (number > 0 ? `+${number}` : number),
  count: grouped,
  copy: (place) => word(isNumber(place) ? "copy_numbered" : "copy_named", { place: at(place) }),
  places: (places) => (places.match(/\S+/g) ?? []).map(at).join(", "),
  axis: (axis) => word(`axis_${axis}`),
};

/**
 * Any entry of strings/checker.json. Only this module carries them, so a page loads them once.
 * @type {(key: string, values?: Record<string, string | number>) => string}
 */
export const word = (key, values) =>
  say(strings[/** @type {keyof typeof strings} */ (key)], values);

/** @param {Cause} cause */
export function describe({ name, form, facts }) {
  const worded = Object.entries(facts).map(([key, value]) => [key, wordFact(key, value)]);
  const key = (form ? `${name}_${form}` : name).replaceAll("-", "_");
  const keys = [key, ...known.notes.filter((note) => facts[note]).map((note) => `note_${note}`)];
  const text = keys.map((each) => word(each, Object.fromEntries(worded))).join(" ");
  return text[0].toUpperCase() + text.slice(1);
}

/** @type {(name: string, value: string | number) => string | number} */
function wordFact(name, value) {
  const kind = /** @type {Record<string, string>} */ (known.kinds)[name];
  return kind ? WRITERS[kind](value) : value;
}

/** @type {(place: string) => boolean} */
const isNumber = (place) => /^\d/.test(place);
/** @type {(place: string) => string} */
const at = (place) => (isNumber(place) ? place : word(`place_${place}`));
