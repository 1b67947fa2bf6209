// The try page: runs the learner's program at every size, and shows what it did.

import strings from "../../strings/try.json" with { type: "json" };
import { find, readData } from "../dom.js";
import { rememberProgrammingLanguage } from "../site/programming-language.js";
import { say } from "../words.js";
import { Appraiser } from "./cost/appraiser.js";
import { CostCard, isCostly } from "./cost/card.js";
import { FixCard } from "./fix/card.js";
import { Mender } from "./fix/mender.js";
import { foreignLanguageOf, isPlainlyPython, wayRound } from "./foreign.js";
import { judge, statusOf } from "./judgement.js";
import { makeRoomForTyping, stopTyping } from "./keyboard.js";
import { LibraryError } from "./libraries.js";
import { Problem } from "./problem.js";
import { Program } from "./program.js";
import { Python } from "./python/python.js";
import { mountSolved } from "./solved.js";
import { Stage } from "./stage.js";
import { isAccepted, summaryOf, toneOf } from "./summary.js";

/** @import { Judgement } from "./judgement.js" */
/** @import { Attempt } from "./problem.js" */
/** @import { Submission } from "./stage.js" */

const NEEDS = {
  disk: strings.needs_server,
  offline: strings.needs_network,
  updated: strings.needs_reload,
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
const card = new FixCard(problem.sizes.length, [...area.querySelectorAll(".program details")]);
const appraiser = new Appraiser(problem, page.examples[page.fastest]);
const costCard = new CostCard(problem, `#${encodeURI(page.fastest)}`);
const stage = new Stage(part(".viewer"), problem, [costCard.element, card.element], showSize);
const mender = new Mender(problem, python, card, { runInstead, showStep, onFound: markEditor });
const markAsSolved = mountSolved(page.slug);
const { explorer } = stage.viewer;
/** @type {Submission | null} */
let lastRun = null;
/**
 * The last program that was judged at every size.
 * @type {Judgement | null}
 */
let judged = null;
/** @type {AbortController | null} */
let running = null;
/** Ends the work on what that program cost, which goes on between runs. */
let costing = new AbortController();

const program = new Program(part(".program"), page, page.libraries["prism-code-editor"], (how) => {
  if (how === "typed") onTyped();
  else forgetRun();
  if (lastRun) markEditor();
});
const { editor } = program;

makeRoomForTyping(area);
area.querySelector(".run-goal")?.addEventListener("click", () => {
  stopTyping();
  stage.showGoal();
  area.scrollIntoView();
});
part(".run-start").addEventListener("click", judgeAll);
stop.addEventListener("click", () => {
  if (!running) return;
  running.abort();
  rest();
  mender.stop(editor.text);
  report("idle", say(strings.stopped));
});
area.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  judgeAll();
});
part(".viewer").addEventListener("accountchange", markEditor);
narrow.addEventListener("change", () => explorer.mode === "program" && explorer.show("result"));
program.followLink();
if (location.protocol === "file:") stage.showNotice(say(NEEDS.disk));
else explorer.show(narrow.matches ? "program" : "result");

function onTyped() {
  costing.abort();
  const language = foreignLanguageOf(editor.text);
  if (language) {
    rememberProgrammingLanguage(language);
    if (!running) report("foreign", say(strings.foreign_status, { language }));
  } else if (status.dataset.tone === "foreign") {
    report("idle", "");
    if (lastRun) showJudged();
    else stage.reset();
  }
  if (isPlainlyPython(editor.text)) {
    python.prepare().catch(() => progress.toggleAttribute("hidden", true));
  }
}

function judgeAll() {
  const [submission, { isOwn }] = [submit(), program];
  stopTyping();
  area.scrollIntoView({ block: "nearest" });
  const language = foreignLanguageOf(submission.text);
  if (language) return showWayRound(language);
  perform(submission, async (signal) => {
    const onSize = (/** @type {number} */ n) => report("running", say(strings.running, { n }));
    judged = await judge(submission.text, { problem, appraiser, onSize }, signal);
    const { attempt, bill } = judged;
    if (isAccepted(attempt)) {
      if (isOwn) markAsSolved(Boolean(bill && isCostly(bill)));
    } else if (!bill) mender.take(submission.text, attempt);
    showJudged();
    await inspect(attempt, submission);
  });
  // Choosing a size would cancel the judging.
  stage.lockSize(true);
}

function showJudged() {
  if (!judged) return;
  report(...statusOf(judged, problem.sizes.length));
  costCard.show(judged.bill);
}

/** @param {string} language */
function showWayRound(language) {
  forgetRun();
  rememberProgrammingLanguage(language);
  report("foreign", say(strings.foreign_not_run, { language }));
  stage.showInstead(wayRound(language, problem, page.hasChecker));
}

/** @param {number} n */
function showSize(n) {
  if (!lastRun) return stage.showGoal(n);
  const submission = submit();
  const language = foreignLanguageOf(submission.text);
  if (language) return showWayRound(language);
  perform(submission, async (signal) => {
    report("running", say(strings.running, { n }));
    const attempt = await problem.attempt(submission.text, n, signal);
    if (judged?.code === submission.text) showJudged();
    else {
      report(toneOf(attempt), summaryOf(attempt));
      costCard.show(null);
    }
    await inspect(attempt, submission);
  });
}

/** @type {(attempt: Attempt, step: [number, number]) => void} */
function showStep(attempt, step) {
  const submission = lastRun;
  if (stage.attempt === attempt || !submission) return stage.showStep(step);
  perform(submission, async () => {
    showJudged();
    await inspect(attempt, submission);
    stage.showStep(step);
  });
}

/** @param {string} text */
function runInstead(text) {
  program.rewrite(text);
  judgeAll();
}

/** Another program has been opened. Nothing may run it until Run is pressed. */
function forgetRun() {
  running?.abort();
  costing.abort();
  rest();
  lastRun = judged = null;
  mender.makeWayFor(null);
  stage.reset();
  report("idle", "");
  markEditor();
  if (narrow.matches) explorer.show("program");
}

/** @returns {Submission} */
function submit() {
  return { text: editor.text, lines: editor.copyLines() };
}

/** @type {(attempt: Attempt, submission: Submission) => Promise<void>} */
async function inspect(attempt, submission) {
  lastRun = submission;
  stage.showAttempt(attempt, submission, summaryOf(attempt));
  if (attempt.trace) stage.showTrace(attempt, submission, await attempt.trace());
}

/**
 * Does one thing at a time, in place of whatever was being done, until Stop is pressed. The search
 * for a fix, and the work on a program's cost, go on only in between.
 * @param {Submission} submission
 * @param {(signal: AbortSignal) => Promise<void>} task
 */
async function perform(submission, task) {
  mender.makeWayFor(submission.text);
  running?.abort();
  costing.abort();
  const controller = new AbortController();
  running = controller;
  stop.ariaDisabled = "false";
  report("running", say(strings.starting));
  try {
    await python.ready();
    controller.signal.throwIfAborted();
    await task(controller.signal);
    mender.search();
    costing = new AbortController();
    if (judged?.bill && judged.code === submission.text) {
      appraiser.complete(judged.bill, costing.signal, showJudged);
    }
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
  if (!isCurrent) return editor.mark(null, [], null);
  const stopped = stage.attempt?.outcome.error?.line ?? null;
  editor.mark(explorer.account?.position ?? null, mender.placesIn(editor.text), stopped);
}

/** @type {(tone: string, words: string) => void} */
function report(tone, words) {
  status.dataset.tone = tone;
  status.textContent = words;
}
