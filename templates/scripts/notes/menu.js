import { grouped } from "../words.js";
import { keyOf } from "./entry.js";

/** @import { Entry } from "./entry.js" */

// With more folders than this, a folder's own are offered once it is chosen.
const MAX_FOLDERS = 30;
const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });

/** A pattern is chosen by its slug, and shown by its title, in the gallery's order. */
const TITLES = new Map(
  [...(document.querySelector("select[name=pattern]")?.querySelectorAll("option") ?? [])].map(
    ({ value, text }) => [value, text],
  ),
);
const slugs = [...TITLES.keys()];
/** @type {Record<string, (one: string, other: string) => number>} */
const ORDERS = {
  // A year stands before its months.
  date: (one, other) => compare(`${other}-13`, `${one}-13`),
  pattern: (one, other) => slugs.indexOf(one) - slugs.indexOf(other),
};

/**
 * Offers the values that these notes have, each with its count, so that no choice finds nothing.
 * @type {(menu: HTMLSelectElement, entries: Entry[], chosen: string) => void}
 */
export function fillMenu(menu, entries, chosen) {
  /** @type {Map<string, {value: string, count: number}>} */
  const found = new Map();
  for (const entry of entries) {
    for (const [key, value] of entry.values[menu.name] ?? []) {
      const offer = found.get(key) ?? { value, count: 0 };
      offer.count += 1;
      found.set(key, offer);
    }
  }
  const current = found.get(keyOf(chosen)) ?? { value: chosen, count: 0 };
  if (chosen) found.set(keyOf(chosen), current);

  let offers = [...found.values()];
  if (menu.name === "folder" && offers.length > MAX_FOLDERS) {
    offers = offers.filter(({ value }) => current.value.startsWith(value.replace(/[^/]*\/$/, "")));
  }
  const order = ORDERS[menu.name] ?? compare;
  offers.sort((one, other) => order(one.value, other.value));
  const options = offers.map(({ value, count }) => {
    const name = (menu.name === "pattern" && TITLES.get(value)) || value;
    return new Option(`${name} (${grouped(count)})`, value);
  });
  menu.replaceChildren(menu.options[0], ...options);
  menu.value = current.value;
  menu.classList.toggle("is-chosen", Boolean(chosen));
}
