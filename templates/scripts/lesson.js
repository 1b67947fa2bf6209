// The lesson's first page: steps through a run that was recorded when the site was built.
import strings from "../strings/lesson.json" with { type: "json" };
import { find, readData } from "./dom.js";
import { Family } from "./figure/family.js";
import { figureOf } from "./try/picture.js";
import { Replay } from "./try/trace/replay.js";
import { TraceTree } from "./try/trace/tree.js";
import { Viewer } from "./viewer/viewer.js";
import { keep } from "./visit.js";
import { say } from "./words.js";

const { trace, output } = readData("#page-data");
const lines = output.split("\n");
const code = [...find(document, "#steps-code", HTMLTemplateElement).content.children];
const family = new Family(readData("#family-data"));
const printed = figureOf([lines], family.figure(family.sizes[0]));

const { explorer } = new Viewer(
  find(document, ".viewer", HTMLElement),
  printed,
  say(strings.printed),
);
explorer.home = "steps";
explorer.load(new TraceTree(new Replay(trace, printed, lines), code));
const left = keep("steps", () => ({ ...explorer.place, step: explorer.stepIndex }));
if (left) explorer.restore(left.cell, left.tab, null, left.step);

const guesses = find(document, ".guesses", HTMLElement);
const guessed = keep("guess", () => guesses.querySelector(":checked")?.id);
for (const guess of guesses.querySelectorAll("input")) guess.checked ||= guess.id === guessed;
// On a phone, the reply to a guess may appear below the screen.
guesses.addEventListener("change", () => {
  guesses.querySelector(":checked + label + p")?.scrollIntoView({ block: "nearest" });
});
