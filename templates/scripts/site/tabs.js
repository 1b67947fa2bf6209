import { create, find } from "../dom.js";
import { keep } from "../visit.js";
import { bestSuited, rememberProgrammingLanguage } from "./programming-language.js";

/** Turns headed panels, which simply follow each other without scripts, into tabs. */
export function enableTabs() {
  const group = document.querySelector("[data-tabs]");
  if (!group || group.children.length < 2) return;
  const panels = [...group.children];
  const languages = panels.map((panel) => panel.getAttribute("data-language"));
  const tabs = panels.map((panel, index) => {
    const heading = find(panel, "h3", HTMLElement);
    const tab = create("button", { type: "button", role: "tab", id: `tab:${index}` });
    tab.append(...heading.cloneNode(true).childNodes);
    Object.assign(panel, { role: "tabpanel", id: `panel:${index}` });
    panel.addEventListener("reveal", () => select(index));
    tab.setAttribute("aria-controls", panel.id);
    panel.setAttribute("aria-labelledby", tab.id);
    tab.addEventListener("click", () => choose(index));
    tab.addEventListener("keydown", (event) => {
      const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      choose((next + tabs.length) % tabs.length).focus();
    });
    return tab;
  });

  /** @param {number} chosen */
  function select(chosen) {
    for (const [index, tab] of tabs.entries()) {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      panels[index].classList.toggle("is-unselected", index !== chosen);
    }
  }

  /** @param {number} index */
  function choose(index) {
    select(index);
    if (languages[index]) rememberProgrammingLanguage(languages[index]);
    return tabs[index];
  }

  group.prepend(create("div", { role: "tablist", className: "tabs" }, ...tabs));
  const kept = keep("tab", () => tabs.findIndex((tab) => tab.ariaSelected === "true"));
  select(kept !== undefined && tabs[kept] ? kept : bestSuited(languages));
}
