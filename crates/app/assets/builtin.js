// A built-in problem's animation, drawn again as its input is typed.

import { draw, find, findAs } from "./dom.js";
import { ask, attempt } from "./server.js";

const MILLISECONDS_BEFORE_DRAWING = 250;

/** @param {HTMLElement} page */
export function startBuiltin(page) {
  const input = findAs(page, "#input", HTMLTextAreaElement);
  const method = findAs(page, "#method", HTMLSelectElement);
  const key = `input of ${page.dataset.name}`;
  /** @type {number | undefined} */
  let timer;

  const show = () =>
    attempt(async () => {
      const run = { input: input.value, method: method.selectedIndex };
      const html = await (await ask("POST", `${page.dataset.link}run`, run)).text();
      if (run.input === input.value && run.method === method.selectedIndex) draw(find(page, "#run"), html);
    });
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(show, MILLISECONDS_BEFORE_DRAWING);
    localStorage.setItem(key, input.value);
  });
  method.addEventListener("change", show);
  input.value = localStorage.getItem(key) || input.value;
  show();
}
