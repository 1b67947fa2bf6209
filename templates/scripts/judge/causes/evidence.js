// What a hypothesis is given, and what it gives back. Each file here has a twin in judge/causes/.

/** @import { Box } from "../../figure/box.js" */
/** @import { Family } from "../../figure/family.js" */
/** @import { Answer } from "../answer.js" */
/** @import { Cell, Comparison } from "../compare.js" */
/** @import { Output } from "../output.js" */

/**
 * @typedef {object} Copy one that a cause names
 * @property {number[]} path its call in the right figure; for an extra copy, the call around it
 * @property {Box | null} belongs null for an extra copy
 * @property {Box | null} found null for a missing one
 *
 * @typedef {Record<string, string | number>} Facts
 * @typedef {{name: string, facts: Facts, form: string, copies: Copy[]}} Cause
 * @typedef {{output: Output, answer: Answer, found: Comparison, cell: Cell, n: number, family: Family}} Evidence
 */

export const TEXT_SHOWN = 40;

/** @type {(name: string, facts?: Facts, form?: string, copies?: Copy[]) => Cause} */
export const cause = (name, facts = {}, form = "", copies = []) => ({ name, facts, form, copies });
