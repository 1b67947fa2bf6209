// A pattern's page.
import { enableGrowth } from "./growth/player.js";
import { enableSheet } from "./growth/sheet.js";
import { enableLanding } from "./search/landing.js";
import { enableLiveDiagrams } from "./site/diagrams.js";
import { enablePrinting } from "./site/printing.js";

const [growth, sheet] = [".growth:has(input)", ".sheet"].map((part) =>
  document.querySelector(part),
);
if (growth instanceof HTMLElement) enableGrowth(growth);
if (sheet instanceof HTMLElement) enableSheet(sheet);
enableLiveDiagrams();
enablePrinting();
enableLanding();
