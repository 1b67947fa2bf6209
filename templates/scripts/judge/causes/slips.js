// Slips in the recursive calls, each made on purpose at every level.

import { moved } from "../../figure/box.js";
import { cause } from "./evidence.js";
import { about } from "./places.js";
import { Search } from "./search.js";

/** @import { Call } from "../../figure/figure.js" */
/** @import { Part } from "../../figure/piece.js" */
/** @import { Cause } from "./evidence.js" */
/** @import { Edges, Closeup } from "./closeup.js" */

/**
 * On one axis, a child goes to `parent` × its parent's place + `offset` × its own + `plus`.
 * @typedef {{parent: number, offset: number, plus: number}} Rule
 *
 * @typedef {object} Slip
 * @property {string} name
 * @property {number[]} children
 * @property {Rule[]} [rules] for their row and their column; without any, they are never called
 */

const RIGHT = { parent: 1, offset: 1, plus: 0 };
const FORGOTTEN = { ...RIGHT, parent: 0 };
const MISPLACED = [
  ...[-1, 1, -2, 2].map((plus) => ({ ...RIGHT, plus })),
  ...[-1, 0, 2].map((offset) => ({ ...RIGHT, offset })),
];
// A program may stop at the figure's smallest call, or stamp the level above it.
const BASE_DEPTHS = [0, 1];
const MAX_CHILDREN = 32;

/** @param {Closeup} closeup */
export function slipsAtEveryLevel(closeup) {
  // A slip at every level is a claim about the whole output, which one call cannot show.
  if (closeup.call.path.length || closeup.call.piece.children.length > MAX_CHILDREN) return [];
  const search = new Search(closeup);
  for (const edges of closeup.edges) {
    const causes = fitting(search, edges);
    if (causes.length) return causes;
  }
  return [];
}

/**
 * The first slip of each kind that gives the output.
 * @type {(search: Search, edges: Edges) => Cause[]}
 */
function fitting(search, edges) {
  const root = search.closeup.call;
  const others = search.besides([root]);
  /** @type {Cause[]} */
  const causes = [];
  for (const slip of slips(root.piece.children.length)) {
    for (const base of BASE_DEPTHS) {
      // A copy that lands on another looks missing, and that cause is found first.
      if (search.isSpent || (slip.name === "misplaced-copy" && causes.length)) return causes;
      // To blame the recursion, a slip must show at two levels or more.
      const levels = slip.name === "one-child" ? 1 : 2;
      if (causes.some(({ name }) => name === slip.name) || root.piece.depth - base < levels)
        continue;
      const drawn = draw(search, slip, base, edges, root);
      if (search.isMadeOf(drawn, others)) causes.push(causeOf(root, slip));
    }
  }
  return causes;
}

/**
 * @param {number} count
 * @returns {Generator<Slip>}
 */
function* slips(count) {
  const everyone = Array.from({ length: count }, (_, number) => number);
  const singles = everyone.map((number) => [number]);
  for (const children of [everyone, ...singles]) {
    yield { name: "forgotten-offset", children, rules: [FORGOTTEN, FORGOTTEN] };
    yield { name: "forgotten-offset", children, rules: [FORGOTTEN, RIGHT] };
    yield { name: "forgotten-offset", children, rules: [RIGHT, FORGOTTEN] };
  }
  for (const kept of count > 2 ? everyone : []) {
    yield { name: "one-child", children: everyone.filter((number) => number !== kept) };
  }
  for (const children of count > 1 ? singles : []) yield { name: "missing-block", children };
  for (const children of singles) {
    for (const rule of MISPLACED) {
      yield { name: "misplaced-copy", children, rules: [rule, RIGHT] };
      yield { name: "misplaced-copy", children, rules: [RIGHT, rule] };
    }
  }
}

/** @type {(parent: Part, part: Part, rules?: Rule[]) => Part} */
function place(parent, part, [down, across] = [RIGHT, RIGHT]) {
  return {
    piece: part.piece,
    row: down.parent * parent.row + down.offset * part.row + down.plus,
    column: across.parent * parent.column + across.offset * part.column + across.plus,
  };
}

/**
 * @param {Search} search
 * @param {Slip} slip
 * @param {number} base
 * @param {Edges} edges
 * @param {Part} at
 * @returns {Generator<[number, string]>}
 */
function* draw(search, slip, base, edges, at) {
  const { piece } = at;
  if (!piece.label || piece.depth <= base) {
    yield* search.placed(search.closeup.shape(piece), at, edges);
    return;
  }
  for (const part of piece.parts) {
    if (!slip.children.includes(piece.children.indexOf(part))) {
      yield* draw(search, slip, base, edges, place(at, part));
    } else if (slip.rules) {
      yield* draw(search, slip, base, edges, place(at, part, slip.rules));
    }
  }
}

/** @type {(root: Call, slip: Slip) => Cause} */
function causeOf(root, { name, children, rules }) {
  const all = root.children();
  const slipped = children.map((number) => all[number]);
  const [child] = slipped;
  if (name === "forgotten-offset" && rules) {
    const axis = rules[1] === RIGHT ? "row" : rules[0] === RIGHT ? "column" : "both";
    if (slipped.length < all.length) return cause(name, { ...about(root, child), axis }, "one");
    return cause(name, { axis });
  }
  if (rules) {
    const { row, column } = place(root, root.piece.children[children[0]], rules);
    const facts = { ...about(root, child), found_row: row, found_column: column, every_level: 1 };
    const found = moved(child.piece.box, row, column);
    return cause(name, facts, "", [{ path: child.path, belongs: child.box, found }]);
  }
  const copies = slipped.map(({ path, box }) => ({ path, belongs: box, found: null }));
  if (name === "missing-block") {
    return cause(name, { ...about(root, child), every_level: 1 }, "", copies);
  }
  const kept = all.findIndex((call) => !slipped.includes(call));
  return cause(name, about(root, all[kept]), kept ? "" : "first", copies);
}
