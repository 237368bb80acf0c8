// Keeps a page's boxes and a problem's folder the same, in both directions.

import { attachFiles } from "./disk.js";
import { all, draw, find, fromTemplate } from "./dom.js";
import { Field } from "./field.js";
import { ask, attempt, Refusal, Stopped } from "./server.js";
import { reveal } from "./tabs.js";

const MILLISECONDS_BEFORE_SAVING = 200;
const MILLISECONDS_BETWEEN_LOOKS = 500;

/** @typedef {{stamp: string, fields: Record<string, import("./field.js").Reviewed>, samples: string[][], parts: Record<string, string>}} Review */

/** Its events: `edit` for any change, `program` when one is saved by an editor, `statement` and `zip` when one is given. */
export class Folder extends EventTarget {
  /** @type {Map<string, Field>} */
  fields = new Map();
  /** It stands for all that the folder held at the last look. */
  stamp = "";
  /** @type {Promise<unknown>} */
  #lastRequest = Promise.resolve();
  /** @type {number | undefined} */
  #timer;
  /** Other tabs tell what they save, since their typing should rerun nothing here. */
  #tabs = new BroadcastChannel("saved");
  /** @type {Set<string>} */
  #savedByTabs = new Set();

  /** @param {HTMLElement} page */
  constructor(page) {
    super();
    this.page = page;
    this.link = page.dataset.link ?? "";
    this.path = page.dataset.path ?? "";
    for (const element of all(page, "[data-field]")) this.#add(element, element.dataset.field ?? "");
    this.#tabs.addEventListener("message", ({ data }) => this.#savedByTabs.add(data));
    this.#takePastes(this.field("statement"));
    this.#takeZips();
    addEventListener("beforeunload", (event) => {
      if ([...this.fields.values()].some((field) => field.isUnsaved && !field.isRemembered)) event.preventDefault();
    });
    this.#look();
  }

  /** @param {string} id */
  field(id) {
    return /** @type {Field} */ (this.fields.get(id));
  }

  /** Saves all, and takes what has changed. Returns whether all is saved; if not, it shows the box that is not. */
  async settle() {
    await this.#exchange();
    const stuck = [...this.fields.values()].find((field) => field.isStuck);
    if (stuck) reveal(stuck.control);
    return !stuck;
  }

  /** @param {File} file */
  addZip(file) {
    return attempt(async () => {
      await ask("POST", `${this.link}zip`, file);
      await this.#exchange();
      this.dispatchEvent(new Event("zip"));
    });
  }

  /**
   * One at a time, so that an old answer never comes after a newer one.
   * @template T
   * @param {() => Promise<T>} request
   */
  inTurn(request) {
    const result = this.#lastRequest.then(request);
    this.#lastRequest = result.catch(() => undefined);
    return result;
  }

  async #look() {
    clearTimeout(this.#timer);
    try {
      await this.#exchange();
    } catch (error) {
      if (error instanceof Refusal) draw(find(document, "#trouble"), error.message);
      else if (!(error instanceof Stopped)) console.error(error);
    }
    this.#lookIn(MILLISECONDS_BETWEEN_LOOKS);
  }

  /** @param {number} milliseconds */
  #lookIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#look(), milliseconds);
  }

  #exchange() {
    return this.inTurn(async () => {
      for (const field of this.fields.values()) {
        const version = await field.save(this.link);
        if (!version) continue;
        this.#tabs.postMessage(version);
        this.stamp = "";
      }
      const response = await ask("GET", `${this.link}state?stamp=${this.stamp}`);
      if (response.status === 200) this.#show(await response.json());
    });
  }

  /** @param {Review} review */
  #show({ stamp, fields, samples, parts }) {
    this.stamp = stamp;
    for (const [name, ...ids] of samples) this.#addSample(name, ids);
    for (const [id, field] of this.fields) {
      if (!(id in fields) || !field.receive(fields[id])) continue;
      this.dispatchEvent(new CustomEvent("edit", { detail: id }));
      if (field.languages && !this.#savedByTabs.has(fields[id].version)) this.dispatchEvent(new Event("program"));
    }
    const zip = find(this.page, ".zip");
    if (!zip.hidden && !parts.zip) this.dispatchEvent(new CustomEvent("edit", { detail: "tests/" }));
    zip.hidden = !parts.zip;
    for (const element of all(this.page, "[data-part]")) draw(element, parts[element.dataset.part ?? ""] ?? "");
  }

  /**
   * @param {HTMLElement} element
   * @param {string} id
   */
  #add(element, id) {
    const field = new Field(element, id, this.path);
    this.fields.set(id, field);
    field.addEventListener("edit", () => {
      this.#lookIn(MILLISECONDS_BEFORE_SAVING);
      this.dispatchEvent(new CustomEvent("edit", { detail: id }));
    });
    if (element.querySelector(".open")) attachFiles(field);
    field.addEventListener("file", () => this.dispatchEvent(new Event(field.languages ? "program" : id)));
  }

  /**
   * @param {string} name
   * @param {string[]} ids
   */
  #addSample(name, ids) {
    const list = this.page.querySelector("#samples");
    if (!list || this.fields.has(ids[0])) return;
    const sample = fromTemplate("sample");
    find(sample, "legend").textContent = name;
    all(sample, ".field").forEach((element, at) => this.#add(element, ids[at]));
    list.append(sample);
  }

  /**
   * Only the clipboard's HTML has the formulas. It goes to the server as data, and never into the page.
   * @param {Field} statement
   */
  #takePastes(statement) {
    statement.editor?.box.addEventListener("paste", async (event) => {
      const [html, plain] = ["text/html", "text/plain"].map((type) => event.clipboardData?.getData(type) ?? "");
      event.preventDefault();
      await this.inTurn(async () => {
        const pasted = ask("POST", "paste", { html, plain, before: statement.text }).then((response) => response.json());
        const { text, replaces } = await pasted.catch(() => ({ text: plain, replaces: false }));
        if (replaces) statement.control.select();
        statement.editor?.type(text);
      });
      statement.editor?.reveal(0);
      this.dispatchEvent(new Event("statement"));
    });
  }

  #takeZips() {
    // Otherwise the browser leaves the page for a file that is dropped beside a box.
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      if (file?.name.toLowerCase().endsWith(".zip")) this.addZip(file);
    });
    find(this.page, "#leave-zip").addEventListener("click", () => attempt(() => ask("DELETE", `${this.link}zip`)));
  }
}
