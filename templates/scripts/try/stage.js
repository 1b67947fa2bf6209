// The viewer's side of the page: the goal, or a program's output with its verdict and its trace.

import strings from "../../strings/try.json" with { type: "json" };
import { explain } from "../checker/explain.js";
import { create, find } from "../dom.js";
import { Viewer } from "../viewer/viewer.js";
import { say } from "../words.js";
import { isAnotherSize, leadFor } from "./leads.js";
import { figureOf, linesOf } from "./picture.js";
import { Replay } from "./trace/replay.js";
import { firstWrongReturn } from "./trace/returns.js";
import { TraceTree } from "./trace/tree.js";
import { explainTrouble } from "./trouble.js";

/** @import { Lead } from "./leads.js" */
/** @import { Attempt, Problem } from "./problem.js" */
/** @import { Outcome } from "./python/python.js" */

/** @typedef {{text: string, lines: Node[]}} Submission a program as it was when it was run */

export class Stage {
  /**
   * The line of the program to suspect, if there is one.
   * @type {number | null}
   */
  faultyLine = null;
  #caption;
  #picker;
  #problem;
  #result;

  /**
   * @param {HTMLElement} element the viewer
   * @param {Problem} problem
   * @param {(n: number) => void} onPick
   */
  constructor(element, problem, onPick) {
    this.#problem = problem;
    this.#caption = find(element, ".try-subject span", HTMLElement);
    this.#picker = find(element, ".try-subject select", HTMLSelectElement);
    this.#result = find(element, ".try-result", HTMLElement);
    this.#picker.addEventListener("change", () => onPick(Number(this.#picker.value)));
    this.viewer = new Viewer(element, problem.figure(problem.sample), "");
    this.viewer.explorer.home = "result";
    this.showGoal(problem.sample);
  }

  /** @param {number} n */
  showGoal(n) {
    this.viewer.show(this.#problem.figure(n), this.#name(strings.goal, n));
    this.viewer.explorer.load(null);
  }

  /**
   * @param {Attempt} attempt
   * @param {Submission} program
   * @param {string} summary
   */
  showAttempt({ n, outcome, verdict, together }, program, summary) {
    const right = this.#problem.figure(n);
    const { viewer } = this;
    this.faultyLine = outcome.error?.line ?? null;
    const figure = figureOf([linesOf(outcome.output, right).slice(together?.firstRow)], right);
    viewer.show(figure, this.#name(strings.your_output, n));
    if (verdict?.fault) {
      viewer.markDifferences(Int32Array.from(verdict.fault.runs), verdict.fault.copies);
    }
    const trouble = () => explainTrouble(outcome, program.text, this.#problem.seconds(n));
    const heading = create("p", { className: "checker-label" }, summary);
    const stale = create("p", { className: "notice try-stale" }, say(strings.stale));
    this.#result.replaceChildren(
      stale,
      heading,
      ...(verdict ? explain(verdict, right) : trouble()),
    );
    if (!this.#problem.isSmall(n)) this.#result.append(create("p", {}, say(strings.too_large)));
    if (outcome.stderr.trim()) {
      const label = create("p", { className: "checker-label" }, say(strings.stderr));
      this.#result.append(label, create("pre", { tabIndex: 0 }, outcome.stderr));
    }
    viewer.explorer.load(null);
    viewer.explorer.show("result");
    this.#result.scrollTo(0, 0);
  }

  /**
   * @param {Attempt} attempt
   * @param {Submission} program
   * @param {Outcome} traced
   */
  showTrace(attempt, program, { trace, ending }) {
    if (!trace?.steps.length) return;
    const right = this.#problem.figure(attempt.n);
    const lines = linesOf(attempt.outcome.output, right);
    const replay = new Replay(trace, right, lines);
    const fault = attempt.verdict?.name === "wrong" && attempt.verdict.fault;
    // A recursion that was given the wrong size has done nothing wrong itself.
    const wrongReturn = fault && !isAnotherSize(fault) ? firstWrongReturn(replay) : null;
    const lead = leadFor(attempt, replay, ending, wrongReturn);
    const tree = new TraceTree(replay, program.lines, { wrongReturn, lead });
    if (!attempt.verdict && !lines.length) {
      this.viewer.show(figureOf([replay.drawn], right), this.#name(strings.so_far, attempt.n));
    }
    // The lead's line comes first, since a RecursionError can be raised on any line.
    this.faultyLine = lead?.line ?? this.faultyLine;
    this.#addLead(lead, tree);
    this.viewer.explorer.load(tree);
  }

  /** @param {boolean} isLocked */
  lockSize(isLocked) {
    this.#picker.disabled = isLocked;
  }

  /**
   * Says why nothing could be run.
   * @param {string} words
   */
  showNotice(words) {
    this.#result.replaceChildren(create("p", { className: "notice" }, words));
    this.viewer.explorer.show("result");
  }

  /** @type {(lead: Lead | null, tree: TraceTree) => void} */
  #addLead(lead, tree) {
    const onclick = () => {
      this.viewer.explorer.restore(null, "steps", null, lead ? tree.indexAt(lead.time) : 0);
      find(document, "[data-action=next]", HTMLElement).focus({ preventScroll: true });
    };
    const name = say(lead ? strings.show_step : strings.step_through);
    const element = create("div", { className: "try-lead" });
    if (lead) element.append(create("p", {}, lead.words));
    if (lead?.calls) element.append(create("pre", { tabIndex: 0 }, lead.calls.join("\n")));
    element.append(create("button", { type: "button", onclick }, name));
    const anchor =
      [...this.#result.querySelectorAll(".checker-cause, .checker-frames")].at(-1) ??
      this.#result.children[2];
    anchor?.after(element);
  }

  /**
   * Says what the viewer shows, and offers the other sizes that can be traced.
   * @type {(subject: {en: string, ko: string}, n: number) => string}
   */
  #name(subject, n) {
    const sizes = this.#problem.sizes.filter((size) => size === n || this.#problem.isSmall(size));
    this.#picker.replaceChildren(...sizes.map((size) => new Option(`N = ${size}`, `${size}`)));
    this.#picker.value = `${n}`;
    this.#caption.textContent = say(subject);
    return `${say(subject)}, N = ${n}`;
  }
}
