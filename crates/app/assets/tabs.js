// Rows of tabs, by mouse and by arrow keys.

import { all, find, onClick } from "./dom.js";

/** @param {HTMLElement} chosen */
function choose(chosen) {
  for (const tab of all(chosen.parentElement ?? document, "[role=tab]")) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    find(document, `#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
  }
}

/**
 * Opens the tab that `element` is in.
 * @param {HTMLElement} element
 */
export function open(element) {
  const panel = element.closest("[role=tabpanel]");
  if (panel) choose(find(document, `#${panel.getAttribute("aria-labelledby")}`));
}

/** @param {HTMLElement} element */
export function reveal(element) {
  open(element);
  element.focus();
}

export function startTabs() {
  for (const list of all(document, "[role=tablist]")) {
    const tabs = all(list, "[role=tab]");
    choose(tabs[0]);
    onClick(list, "[role=tab]", choose);
    list.addEventListener("keydown", ({ key, target }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step) return;
      const next = tabs[(tabs.findIndex((tab) => tab === target) + step + tabs.length) % tabs.length];
      choose(next);
      next.focus();
    });
  }
}
