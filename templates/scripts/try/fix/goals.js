// The outputs that a search for a fix aims at. Twin of judge/goals.py.

import { Answer } from "../../judge/answer.js";
import { inputFor } from "../../judge/client.js";

/** @import { Problem } from "../problem.js" */

/** @typedef {[given: string, rows: string[], isPadded: boolean, separator: string | null]} Goal */

// A change is first run at a few small sizes, and at the one that failed.
const [MOST_SMALL, SMALL_CELLS] = [6, 1200];

/** @type {(problem: Problem, failing: number) => Goal[]} */
export function goalsFor(problem, failing) {
  const small = problem.sizes.slice(0, MOST_SMALL).filter((n) => problem.cells(n) <= SMALL_CELLS);
  const chosen = [problem.sizes[0], ...small, failing];
  const runs = problem.sizes.filter((n) => chosen.includes(n)).map((n) => [n]);
  if (problem.together) runs.push(problem.together);
  return runs
    .filter((sizes) => sizes.every((n) => problem.isSmall(n)))
    .map((sizes) => goalOf(problem, sizes));
}

/** @type {(problem: Problem, sizes: number[]) => Goal} */
function goalOf(problem, sizes) {
  const { separator, sentinel } = problem.terms;
  const figures = sizes.map((n) => problem.family.figure(n));
  const rows = figures.flatMap((figure, index) => [
    ...(index && separator !== null ? [separator] : []),
    ...new Answer(figure).rows(),
  ]);
  return [inputFor(sizes, sentinel), rows, figures[0].padded, separator];
}
