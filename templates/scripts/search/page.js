// The search page.
import { find } from "../dom.js";
import { enableSearch } from "./field.js";

const input = find(document, ".filter", HTMLInputElement);
enableSearch(input);
if (!history.state?.opened) input.focus({ preventScroll: true });
