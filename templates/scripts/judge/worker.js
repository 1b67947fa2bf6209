// Answers each request of client.js with a verdict.

import { Figure } from "../figure/figure.js";
import { MAX_BYTES, TooLargeError } from "./output.js";
import { judgeSeveral } from "./several.js";
import { judge } from "./verdict.js";

/** @import { PieceTable } from "../figure/figure.js" */
/** @import { Question, Verdict } from "./verdict.js" */

/**
 * @param {{output: Blob, parts: {n: number, table: PieceTable}[], question: Omit<Question, "n">}} request
 * @returns {Promise<Verdict>}
 */
async function answer({ output, parts, question }) {
  try {
    if (output.size > MAX_BYTES) throw new TooLargeError(MAX_BYTES, "bytes");
    const file = new Uint8Array(await output.arrayBuffer());
    const figures = parts.map(({ n, table }) => ({ n, figure: new Figure(table) }));
    if (figures.length > 1) return judgeSeveral(file, figures, question);
    return judge(file, figures[0].figure, { ...question, n: figures[0].n });
  } catch (error) {
    if (error instanceof DOMException) return { name: "refused" };
    if (!(error instanceof TooLargeError)) throw error;
    return { name: "refused", excess: { limit: error.limit, unit: error.unit } };
  }
}

addEventListener("message", ({ data }) => answer(data).then(postMessage, reportError));
