// Where a verdict leads: to the size that the output is right for, or to the next one.

import { create } from "../dom.js";
import { word } from "./wording.js";

/** @import { Question, Verdict } from "../judge/verdict.js" */

/** @type {(key: string, n: number, className?: string) => HTMLElement} */
function linkTo(key, n, className = "button") {
  // From disk, a link to a folder would show a listing.
  const href = `../${n}/${location.protocol === "file:" ? "index.html" : ""}#check`;
  return create("p", {}, create("a", { href, className }, word(key, { n })));
}

/**
 * The size whose figure the output is, if that is another.
 * @type {(verdict: Verdict) => number | null}
 */
export function sizePrinted({ fault }) {
  const cause = fault?.causes.find(({ name, form }) => name === "other-size" && !form);
  return cause ? Number(cause.facts.n) : null;
}

/**
 * Someone who pastes another size is probably just on the wrong page, so the explanation is folded.
 * @type {(n: number, here: number, explanation: Node[], isCarried: boolean) => Node[]}
 */
export function offerSize(n, here, explanation, isCarried) {
  const summary = create("summary", {}, word("offer_size_else", { here }));
  const details = create("div", { className: "checker-details" }, ...explanation);
  return [
    create("p", {}, word("offer_size", { n, here })),
    ...(isCarried ? [] : [create("p", {}, word("not_carried"))]),
    linkTo("check_as", n, "button primary"),
    create("details", { className: "checker-else" }, summary, details),
  ];
}

/** @type {(verdict: Verdict, question: Question) => Node[]} */
export function nextSteps({ name }, { family, n }) {
  const next = family.sizes.find((size) => size > n);
  return name === "accepted" && next !== undefined ? [linkTo("try_next", next)] : [];
}
