import strings from "../../strings/search.json" with { type: "json" };

/**
 * What to say in place of a count that may be too low.
 * @param {import("./index.js").Index} index
 * @param {number} count
 */
export function statusOf({ state }, count) {
  if (state === "loading") return count ? strings.so_far : strings.loading;
  return state === "failed" ? strings.failed : null;
}
