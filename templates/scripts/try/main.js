// The try page: runs the learner's program at every size, and shows what it did.

import strings from "../../strings/try.json" with { type: "json" };
import { word } from "../checker/wording.js";
import { find, readData } from "../dom.js";
import { markSolved } from "../site/solved.js";
import { onDevice } from "../storage.js";
import { say } from "../words.js";
import { LibraryError } from "./libraries.js";
import { Problem } from "./problem.js";
import { mountProgram } from "./program.js";
import { Python } from "./python/python.js";
import { Stage } from "./stage.js";
import { nameTrouble } from "./trouble.js";

/** @import { Attempt } from "./problem.js" */
/** @import { Submission } from "./stage.js" */

const NEEDS = {
  disk: strings.needs_server,
  offline: strings.needs_network,
  altered: strings.needs_true_files,
  unsupported: strings.needs_browser,
};
// Where the editor is one of the panel's tabs: the same query as in area.css.
const narrow = matchMedia("(max-width: 56rem)");

const page = readData("#page-data");
const part = (/** @type {string} */ selector) => find(document, selector, HTMLElement);
const [area, status, stop] = [part(".try-area"), part(".run-status"), part(".run-stop")];
const progress = find(area, "progress", HTMLProgressElement);

const python = new Python(page.libraries.pyodide, page.tracing, (fraction) => {
  Object.assign(progress, { value: fraction, hidden: fraction >= 1 });
});
const problem = new Problem(readData("#sizes-data"), page.judge, python);
const stage = new Stage(part(".viewer"), problem, showSize);
const { explorer } = stage.viewer;
/** @type {Submission | null} */
let lastRun = null;
/**
 * The status of the last program that was judged at every size.
 * @type {{text: string, tone: string, words: string} | null}
 */
let judged = null;
/** @type {AbortController | null} */
let running = null;

const editor = mountProgram(part(".program"), page, page.libraries["prism-code-editor"], (how) => {
  if (how === "typed") python.ready().catch(() => progress.toggleAttribute("hidden", true));
  else if (narrow.matches) explorer.show("program");
  if (lastRun) markEditor();
});

part(".run-start").addEventListener("click", judgeAll);
stop.addEventListener("click", () => {
  if (!running) return;
  running.abort();
  rest();
  report("idle", say(strings.stopped));
});
area.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  judgeAll();
});
part(".viewer").addEventListener("accountchange", markEditor);
narrow.addEventListener("change", () => explorer.mode === "program" && explorer.show("result"));
if (location.protocol === "file:") stage.showNotice(say(NEEDS.disk));
else explorer.show(narrow.matches ? "program" : "result");

function judgeAll() {
  const program = currentProgram();
  area.scrollIntoView({ block: "nearest" });
  perform(async (signal) => {
    const attempt = await firstFailure(program.text, signal);
    const isSolved = isAccepted(attempt);
    if (isSolved) onDevice.remember(`solved ${page.slug}`, true);
    markSolved();
    const count = problem.sizes.length;
    const words = isSolved && count > 1 ? say(strings.all_accepted, { count }) : summaryOf(attempt);
    judged = { text: program.text, tone: toneOf(attempt), words };
    report(judged.tone, words);
    await inspect(attempt, program);
  });
  // Choosing a size would cancel the judging.
  stage.lockSize(true);
}

/**
 * The attempt at the smallest size that fails or, if none does, at the sample's size.
 * @type {(code: string, signal: AbortSignal) => Promise<Attempt>}
 */
async function firstFailure(code, signal) {
  const samples = [];
  for (const n of problem.sizes) {
    report("running", say(strings.running, { n }));
    const attempt = await problem.attempt(code, n, signal);
    if (!isAccepted(attempt)) return attempt;
    if (n === problem.sample) samples.push(attempt);
  }
  const together = await problem.attemptTogether(code, signal);
  return together && !isAccepted(together) ? together : samples[0];
}

/** @param {number} n */
function showSize(n) {
  if (!lastRun) return stage.showGoal(n);
  const program = currentProgram();
  perform(async (signal) => {
    report("running", say(strings.running, { n }));
    const attempt = await problem.attempt(program.text, n, signal);
    if (judged?.text === program.text) report(judged.tone, judged.words);
    else report(toneOf(attempt), summaryOf(attempt));
    await inspect(attempt, program);
  });
}

/** @returns {Submission} */
function currentProgram() {
  return { text: editor.text, lines: editor.copyLines() };
}

/** @type {(attempt: Attempt, program: Submission) => Promise<void>} */
async function inspect(attempt, program) {
  lastRun = program;
  stage.showAttempt(attempt, program, summaryOf(attempt));
  if (attempt.trace) stage.showTrace(attempt, program, await attempt.trace());
}

/**
 * Does one thing at a time, in place of whatever was being done, until Stop is pressed.
 * @param {(signal: AbortSignal) => Promise<void>} task
 */
async function perform(task) {
  running?.abort();
  const controller = new AbortController();
  running = controller;
  stop.ariaDisabled = "false";
  report("running", say(strings.starting));
  try {
    await python.ready();
    controller.signal.throwIfAborted();
    await task(controller.signal);
  } catch (error) {
    if (controller.signal.aborted) return;
    report("wrong", say(strings.not_run));
    if (!(error instanceof LibraryError)) throw error;
    progress.hidden = true;
    stage.showNotice(say(NEEDS[error.reason]));
  } finally {
    if (running === controller) rest();
  }
}

function rest() {
  running = null;
  stop.ariaDisabled = "true";
  stage.lockSize(false);
}

/** Lines are marked in the editor only while they are the lines that were run. */
function markEditor() {
  const isCurrent = lastRun?.text === editor.text;
  area.classList.toggle("is-edited", Boolean(lastRun) && !isCurrent);
  if (isCurrent) editor.mark(explorer.account?.position ?? null, stage.faultyLine);
  else editor.mark(null, null);
}

/** @type {(tone: string, words: string) => void} */
function report(tone, words) {
  status.dataset.tone = tone;
  status.textContent = words;
}

/** @param {Attempt} attempt */
function toneOf({ verdict }) {
  return verdict?.name ?? "wrong";
}

/** @param {Attempt} attempt */
function isAccepted({ verdict }) {
  return verdict?.name === "accepted";
}

/** @param {Attempt} attempt */
function summaryOf({ n, outcome, verdict, together }) {
  const sizes = together?.sizes.join(", ");
  const subject = sizes ? word(verdict ? "together_at" : "together", { sizes, n }) : `N = ${n}`;
  if (!verdict) return `${subject}: ${nameTrouble(outcome)}`;
  return `${subject}: ${word(`outcome_${verdict.name === "refused" ? "flood" : verdict.name}`)}`;
}
