// Steps through a program's run beside its source. Without this, the steps are a list.
"use strict";

/** @param {HTMLElement} stepper */
function startStepper(stepper) {
  /** @type {(selector: string, within?: HTMLElement) => HTMLElement[]} */
  const all = (selector, within = stepper) => Array.from(within.querySelectorAll(selector));
  const [steps, lines] = [all("li"), all(".source pre > *")];
  const [listing, values] = [all(".source pre")[0], all("tbody")[0]];
  const slider = /** @type {HTMLInputElement} */ (all("input")[0]);

  /**
   * Each name has the last value that it was given up to this step.
   * @param {number} current
   */
  function showValues(current) {
    const changes = steps.slice(0, current + 1).flatMap((step) => all("[data-name]", step));
    const rows = [...new Map(changes.map((change) => [change.dataset.name, change])).values()].map((change) => {
      const [row, name, value] = ["tr", "th", "td"].map((tag) => document.createElement(tag));
      name.textContent = change.dataset.name ?? "";
      value.textContent = change.dataset.value ?? "";
      row.classList.toggle("changed", steps[current].contains(change));
      row.append(name, value);
      return row;
    });
    values.replaceChildren(...rows);
  }

  /** @param {number} wanted */
  function show(wanted) {
    const current = Math.max(0, Math.min(steps.length - 1, wanted));
    const running = lines[Number(steps[current].dataset.at) - 1];
    slider.value = String(current);
    steps.forEach((step, at) => (step.hidden = at !== current));
    for (const line of lines) line.classList.toggle("running", line === running);
    // Only the listing scrolls, and only when the line has left it.
    const top = (running?.offsetTop ?? 0) - listing.scrollTop;
    if (top < 0 || top > listing.clientHeight * 0.85) listing.scrollTop += top - listing.clientHeight / 3;
    showValues(current);
  }

  all(".back")[0].addEventListener("click", () => show(Number(slider.value) - 1));
  all(".next")[0].addEventListener("click", () => show(Number(slider.value) + 1));
  slider.addEventListener("input", () => show(Number(slider.value)));
  for (const part of all(".controls, table")) part.hidden = false;
  show(0);
}

customElements.define(
  "run-stepper",
  class extends HTMLElement {
    connectedCallback() {
      startStepper(this);
    }
  },
);
