// A size's page: the viewer, and the panels that work with it.
import strings from "../strings/size.json" with { type: "json" };
import { create, find, readData } from "./dom.js";
import { Figure } from "./figure/figure.js";
import { carrySettings, changeSizeInFullScreen } from "./size/other-sizes.js";
import { inTab } from "./storage.js";
import { mountViewer } from "./viewer/viewer.js";
import { say } from "./words.js";

const page = readData("#page-data");
const stage = find(document, ".viewer", HTMLElement);
const figure = new Figure(readData("#figure-data"));
const solution = readSolution();
const viewer = mountViewer(stage, figure, page.title, solution);
carrySettings(viewer);
changeSizeInFullScreen(stage, viewer, page, solution);

offerSaving();

const share = find(document, "#share", HTMLDetailsElement);
loadWhenOpened(share, page.share, (panel) => {
  Reflect.get(globalThis, "mountShare")(panel, viewer, page);
});

const check = find(document, "#check", HTMLDetailsElement);
loadWhenOpened(check, page.checker, (panel) => {
  const question = { n: page.n, separator: page.judge.separator, sizes: readData("#sizes-data") };
  Reflect.get(globalThis, "mountChecker")(panel, viewer, readData("#figure-data"), question);
});
check.addEventListener("toggle", () => inTab.remember("checking", check.open));
if (inTab.recall("checking", false)) check.open = true;
document.addEventListener("dragenter", (event) => {
  if (event.dataTransfer?.types.includes("Files")) check.open = true;
});

addEventListener("hashchange", openNamedPanel);
openNamedPanel();

/** The solution that Steps shows, if the pattern names one. */
function readSolution() {
  if (!page.routines) return null;
  const code = [...find(document, "#steps-code", HTMLTemplateElement).content.children];
  return { code, routines: page.routines };
}

/** A gallery's own size.html may not have Save picture. */
function offerSaving() {
  const dialog = document.querySelector(".saving");
  if (!dialog) return;
  const button = find(document, ".save-picture", HTMLElement);
  /** @type {(() => void) | undefined} */
  let open;
  const onload = () => {
    open ??= Reflect.get(globalThis, "mountSaving")(dialog, viewer, page.source.replace("/", "-"));
    open?.();
  };
  const onerror = () => button.parentElement?.after(failureNotice());
  const load = () => document.head.append(create("script", { src: page.saving, onload, onerror }));
  button.addEventListener("click", () => (open ?? load)());
}

function failureNotice() {
  return create("p", { className: "notice" }, say(strings.panel_failed));
}

/**
 * Most visits need neither panel, so their scripts are not part of the first load.
 * @param {HTMLDetailsElement} fold
 * @param {string} src
 * @param {(panel: HTMLElement) => void} mount
 */
function loadWhenOpened(fold, src, mount) {
  const panel = find(fold, ":scope > div", HTMLElement);
  // Nothing can be typed or pressed before there is a script to receive it.
  panel.inert = true;
  const onload = () => {
    mount(panel);
    panel.inert = false;
  };
  const onerror = () => panel.replaceWith(failureNotice());
  const load = () => document.head.append(create("script", { src, onload, onerror }));
  fold.addEventListener("toggle", load, { once: true });
}

function openNamedPanel() {
  const panel = [check, share].find(({ id }) => location.hash === `#${id}`);
  if (!panel) return;
  panel.open = true;
  panel.scrollIntoView();
}
