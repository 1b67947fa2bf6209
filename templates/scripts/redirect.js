// An alias, such as /2447/: goes on to its pattern, in the reader's language.
import { readData } from "./dom.js";
import { readersLanguage } from "./language.js";

const { root, targets } = readData("#page-data");
const language = readersLanguage(Object.keys(targets), new URL(root, location.href));
// From disk, a link to a folder would show a listing.
const file = location.protocol === "file:" ? "index.html" : "";
location.replace(targets[language] + file + location.search + location.hash);
