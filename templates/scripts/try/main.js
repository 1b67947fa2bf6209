// A pattern's try page, and the lesson's second page.

import { find, readData } from "../dom.js";
import { Family } from "../figure/family.js";
import { mountTryPage } from "./page.js";

// A program is judged at every size, so the page loads the whole family before this script.
const data = Reflect.get(find(document, "#family", HTMLScriptElement), "family");
mountTryPage(new Family(data), readData("#page-data"));
