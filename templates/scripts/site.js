// Loaded by every page. Each part does nothing where its markup is absent.
import { enableCopyButtons } from "./site/copy.js";
import { enableFolds } from "./site/folds.js";
import { enableLinks } from "./site/links.js";
import { enablePopups } from "./site/popups.js";
import { enableShortcut } from "./site/shortcut.js";
import { markSolved } from "./site/solved.js";
import { enableTabs } from "./site/tabs.js";

enableLinks();
enableCopyButtons();
enableFolds();
enablePopups();
enableShortcut();
enableTabs();
// Also when Back brings the page out of the browser's cache.
addEventListener("pageshow", markSolved);
