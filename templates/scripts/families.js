// A page carries only the size that it shows. The pattern's whole family is a script of its own.

import { loadData } from "./data.js";
import { Family } from "./figure/family.js";

/** @typedef {() => Promise<Family>} GetFamily */

/**
 * The family is loaded when it is first asked for. If that fails, the next call tries again.
 * @type {(src: string) => GetFamily}
 */
export function familyAt(src) {
  /** @type {Promise<Family> | null} */
  let request = null;
  return () => {
    request ??= loadData(src, "family").then((data) => new Family(data));
    request.catch(() => {
      request = null;
    });
    return request;
  };
}
