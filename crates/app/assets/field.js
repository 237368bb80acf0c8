// One box of a problem. What is typed stays in the browser until the server has it, and no version replaces another unseen.

import { draw, find, fromTemplate, onClick } from "./dom.js";
import { Editor } from "./editor.js";
import { ask, Refusal } from "./server.js";

/** @typedef {{text: string, version: string, language: string | null}} Content */
/** @typedef {Content & {note: string, marks: Record<number, string>}} Reviewed */

/** Tells this page's unsaved texts from those of other tabs. */
const PAGE = Math.random().toString(36);

/** @type {(folderPath: string, id: string) => string} What the browser's stores call a field. */
export const keyOf = (folderPath, id) => `${folderPath}|${id}|`;

export class Field extends EventTarget {
  /** The saved version that the text was made from. It is empty until the first has come. */
  #base = "";
  /** Whether the text came from this page, so that losing it must be told. */
  #isOwn = false;
  /** @type {string | undefined} The user's choice, until it is saved. */
  #language;
  /** @type {HTMLElement | undefined} */
  #conflict;
  /** Set while saving waits for the user: to settle a conflict, or to mend a refused text. */
  isStuck = false;
  isUnsaved = false;
  /** Whether the browser has the unsaved text, for after a reload. */
  isRemembered = true;

  /**
   * @param {HTMLElement} element
   * @param {string} id
   * @param {string} folderPath
   */
  constructor(element, id, folderPath) {
    super();
    this.element = element;
    this.id = id;
    this.key = keyOf(folderPath, id);
    this.control = /** @type {HTMLInputElement | HTMLTextAreaElement} */ (find(element, "textarea, input:not([type=file])"));
    this.editor = this.control instanceof HTMLTextAreaElement ? new Editor(element) : undefined;
    this.languages = element.querySelector("select");
    this.remark = find(element, ".remark");
    this.control.addEventListener("input", () => this.#edited());
    this.languages?.addEventListener("change", () => {
      this.#language = this.languages?.value;
      this.#edited();
    });
  }

  get text() {
    return this.control.type === "checkbox" && "checked" in this.control ? String(this.control.checked) : this.control.value;
  }

  set text(text) {
    if (this.control.type === "checkbox" && "checked" in this.control) this.control.checked = text === "true";
    else this.control.value = text;
    this.editor?.redraw();
  }

  /**
   * Takes the text of a file that the user chose.
   * @param {string} text
   * @param {string | null} language
   * @param {string} [before] What the same file had when it was last read.
   */
  load(text, language, before) {
    this.#isOwn = this.text !== before;
    this.#replace(text);
    this.#language = language ?? undefined;
    this.#edited();
    this.#isOwn = false;
  }

  /**
   * Takes what the server has. Returns whether that changed the text from outside.
   * @param {Reviewed} saved
   */
  receive(saved) {
    const [isFirst, isNew] = [!this.#base, saved.version !== this.#base];
    if (isFirst) {
      this.text = saved.text;
      this.#base = saved.version;
      this.control.readOnly = false;
      this.#restore(saved);
    }
    // Saving will meet any conflict, and the remarks are about another text.
    if (this.isUnsaved) return false;
    if (!isFirst && isNew) this.#replace(saved.text);
    this.#accept(saved);
    draw(this.remark, saved.note);
    this.editor?.mark(saved.marks);
    return !isFirst && isNew;
  }

  /**
   * Returns the new version, if there is one.
   * @param {string} link
   */
  async save(link) {
    if (!this.isUnsaved || this.isStuck) return undefined;
    const { text } = this;
    const language = this.#language;
    try {
      const response = await ask("PUT", `${link}field`, { field: this.id, text, base: this.#base, language });
      /** @type {Content} */
      const saved = await response.json();
      if (!response.ok) return void this.#offer(saved.text, saved.version);
      // Emptying a box removes its file, and an older one may take its place. Nobody has seen that one yet.
      const isOther = !text.trim() && saved.text.trim();
      if (isOther && text !== this.text) return void this.#offer(saved.text, saved.version);
      this.#accept(saved);
      this.isUnsaved = text !== this.text || language !== this.#language;
      if (!this.isUnsaved) this.#language = undefined;
      if (isOther) this.text = saved.text;
      this.#remember();
      return saved.version;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.isStuck = true;
      return void draw(this.remark, error.message);
    }
  }

  /** @param {Content} saved */
  #accept(saved) {
    this.#base = saved.version;
    if (!this.languages) return;
    this.languages.hidden = !saved.language;
    this.languages.value = saved.language ?? "";
  }

  #edited() {
    this.isUnsaved = this.#isOwn = true;
    this.isStuck = this.#conflict?.classList.contains("unsaved") ?? false;
    this.#remember();
    this.dispatchEvent(new Event("edit"));
  }

  /** @param {string} text */
  #replace(text) {
    if (this.#isOwn && this.text && this.text !== text) this.#offer(this.text);
    this.#isOwn = false;
    this.text = text;
  }

  /**
   * Shows the text that is not in the box, until the user has chosen between the two.
   * @param {string} other
   * @param {string} [version] Its version, if it is the one that is saved.
   */
  #offer(other, version) {
    this.#conflict?.remove();
    const conflict = (this.#conflict = fromTemplate("conflict"));
    conflict.classList.add(version ? "unsaved" : "replaced");
    this.isStuck = version !== undefined;
    if (!version) sessionStorage.setItem(this.key, other);
    find(conflict, "pre").textContent = other;
    onClick(conflict, "button", (button) => {
      conflict.remove();
      sessionStorage.removeItem(this.key);
      this.#conflict = undefined;
      this.#base = version ?? this.#base;
      if (button.matches(".swap")) this.text = other;
      if (button.matches(".swap") || version) this.#edited();
      this.control.focus();
    });
    (this.element.querySelector(".editor") ?? this.remark).before(conflict);
  }

  #remember() {
    try {
      if (this.isUnsaved) localStorage.setItem(this.key + PAGE, JSON.stringify({ text: this.text, base: this.#base }));
      else localStorage.removeItem(this.key + PAGE);
      this.isRemembered = true;
    } catch {
      // The browser's store is full, so leaving the page asks first.
      this.isRemembered = false;
    }
  }

  /** @param {Content} saved */
  #restore(saved) {
    const replaced = sessionStorage.getItem(this.key);
    if (replaced) this.#offer(replaced);
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(this.key))) {
      /** @type {{text: string, base: string}} */
      const { text, base } = JSON.parse(localStorage.getItem(key) ?? "");
      localStorage.removeItem(key);
      if (text === saved.text) continue;
      this.text = text;
      this.#base = base;
      return this.#edited();
    }
  }
}
