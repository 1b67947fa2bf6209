// A note's own page.
import { find } from "../dom.js";
import { enableLanding } from "../search/landing.js";
import { nameIndexFiles } from "../site/links.js";
import { linkDetails } from "./facets.js";

const note = find(document, "[data-index]", HTMLElement);
linkDetails(note, note.dataset.index ?? "");
nameIndexFiles();
enableLanding();
