// How an attempt went, in a word and in a line.

import { word } from "../checker/wording.js";
import { nameTrouble } from "./trouble.js";

/** @import { Attempt } from "./problem.js" */

/** @param {Attempt} attempt */
export function toneOf({ verdict }) {
  return verdict?.name ?? "wrong";
}

/** @param {Attempt} attempt */
export function isAccepted({ verdict }) {
  return verdict?.name === "accepted";
}

/** @param {Attempt} attempt */
export function summaryOf({ n, outcome, verdict, together, isTooSlow }) {
  const sizes = together?.sizes.join(", ");
  const subject = sizes ? word(verdict ? "together_at" : "together", { sizes, n }) : `N = ${n}`;
  if (isTooSlow) return `${subject}: ${word("outcome_too_slow")}`;
  if (!verdict) return `${subject}: ${nameTrouble(outcome)}`;
  return `${subject}: ${word(`outcome_${verdict.name === "refused" ? "flood" : verdict.name}`)}`;
}
