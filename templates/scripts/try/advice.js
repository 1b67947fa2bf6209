// Where the page's own limits stop a program, `check` may still run it.

import strings from "../../strings/try.json" with { type: "json" };

const PAGE_LIMITS = [strings.module_means, strings.thread_means];

/**
 * The page has the advice only if the site knows where to get `check`.
 * @param {{en: string, ko: string}} meaning why the program stopped
 */
export function adviceOn(meaning) {
  const advice = document.querySelector("template#check-advice");
  const helps = PAGE_LIMITS.some((limit) => limit.en === meaning.en);
  return helps && advice instanceof HTMLTemplateElement ? [advice.content.cloneNode(true)] : [];
}
