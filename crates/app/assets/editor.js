// A text box with numbered lines, and signs beside some of them.

import { find, findAs } from "./dom.js";

const FEWEST_ROWS = 2;
const MOST_ROWS = 14;

export class Editor {
  /** @type {Record<number, string>} */
  #marks = {};

  /** @param {HTMLElement} element */
  constructor(element) {
    this.box = findAs(element, "textarea", HTMLTextAreaElement);
    this.margin = find(element, ".margin");
    this.box.addEventListener("input", () => this.redraw());
    this.box.addEventListener("scroll", () => (this.margin.scrollTop = this.box.scrollTop));
  }

  /** @param {Record<number, string>} marks */
  mark(marks) {
    this.#marks = marks;
    this.redraw();
  }

  redraw() {
    const count = this.box.value.split("\n").length;
    const label = (/** @type {number} */ line) => `${this.#marks[line] ?? " "} ${String(line).padStart(String(count).length)}`;
    this.margin.textContent = Array.from({ length: count }, (_, at) => label(at + 1)).join("\n");
    this.box.rows = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, count));
    this.margin.scrollTop = this.box.scrollTop;
  }

  /**
   * Selects a line with its line end.
   * @param {number} line
   */
  select(line) {
    const lines = this.box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.box.focus();
    this.box.setSelectionRange(start, start + (lines[line - 1] ?? "").length + 1);
    this.reveal(line);
  }

  /** @param {number} line */
  reveal(line) {
    this.box.scrollTop = parseFloat(getComputedStyle(this.box).lineHeight) * line - this.box.clientHeight / 2;
  }

  /**
   * Types over the selection, so that Ctrl+Z undoes it.
   * @param {string} text
   */
  type(text) {
    this.box.focus();
    document.execCommand(text ? "insertText" : "delete", false, text);
  }
}
