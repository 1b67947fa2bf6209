// Answers each request of client.js with a verdict.

import { Family } from "../figure/family.js";
import { MAX_BYTES, TooLargeError } from "./output.js";
import { judgeSeveral } from "./several.js";
import { judge } from "./verdict.js";

/** @import { FamilyData } from "../figure/family.js" */
/** @import { Verdict } from "./verdict.js" */

/**
 * @param {{output: Blob, data: FamilyData, sizes: number[], separator: string | null}} request
 * @returns {Promise<Verdict>}
 */
async function answer({ output, data, sizes, separator }) {
  try {
    if (output.size > MAX_BYTES) throw new TooLargeError(MAX_BYTES, "bytes");
    const file = new Uint8Array(await output.arrayBuffer());
    const family = new Family(data);
    if (sizes.length > 1) return judgeSeveral(file, family, sizes, separator);
    return judge(file, { family, n: sizes[0], separator });
  } catch (error) {
    if (error instanceof DOMException) return { name: "refused" };
    if (!(error instanceof TooLargeError)) throw error;
    return { name: "refused", excess: { limit: error.limit, unit: error.unit } };
  }
}

addEventListener("message", ({ data }) => answer(data).then(postMessage, reportError));
