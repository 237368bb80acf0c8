// Files that the user opens or drops. The browser reads them, so the server needs no path outside its folder.

import { find, findAs } from "./dom.js";
import { keyOf } from "./field.js";
import { ask, attempt } from "./server.js";

const MILLISECONDS_BETWEEN_LOOKS = 400;

/** @typedef {import("./field.js").Field} Field */
/** @typedef {FileSystemFileHandle & {requestPermission(): Promise<string>}} Handle */
/** @typedef {{handle: Handle, modified: number, text?: string}} Followed */

/** Only Chrome, Edge and their kin give a file that can be read again after it has changed. */
const { showOpenFilePicker } = /** @type {{showOpenFilePicker?: () => Promise<Handle[]>}} */ (window);

/**
 * The store of followed files, which outlasts the page.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T | undefined>} Nothing if the browser keeps none, and then a file is followed until the page is left.
 */
function stored(use) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("upsolve");
    opening.onupgradeneeded = () => opening.result.createObjectStore("followed");
    opening.onerror = () => resolve(undefined);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("followed", "readwrite");
      const request = use(transaction.objectStore("followed"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => resolve(undefined);
    };
  });
}

/**
 * For a folder that gets another name.
 * @param {Field} field
 * @param {string} path
 */
export async function moveFollowed(field, path) {
  const followed = await stored((store) => store.get(field.key));
  await stored((store) => store.delete(field.key));
  await stored((store) => store.put(followed, keyOf(path, field.id)));
}

/**
 * Fires `file` at the field, and returns the text if the file has one.
 * @param {Field} field
 * @param {File} file
 * @param {string} [before]
 */
async function load(field, file, before) {
  /** @type {string | undefined} */
  let loaded;
  await attempt(async () => {
    const response = await ask("POST", `decode?name=${encodeURIComponent(file.name)}`, file);
    /** @type {{text: string, language: string | null}} */
    const { text, language } = await response.json();
    field.load((loaded = text), language, before);
    field.dispatchEvent(new Event("file"));
  }, field.remark);
  return loaded;
}

/**
 * Loads a program again whenever an editor saves it.
 * @param {Field} field
 * @returns {(file: File, handle?: Handle) => Promise<void>} Loads a file, and follows it if it has a handle.
 */
function follower(field) {
  const [notice, allow] = [find(field.element, ".following"), find(field.element, ".allow")];
  /** @type {Followed | undefined} */
  let followed;
  const follow = (/** @type {Followed | undefined} */ next) => {
    followed = next;
    notice.hidden = !next;
    find(notice, "b").textContent = next?.handle.name ?? "";
    stored((store) => store.put(next, field.key));
  };
  const look = async () => {
    const before = followed;
    const file = await before?.handle.getFile().catch((/** @type {Error} */ error) => error);
    allow.hidden = !(file instanceof Error && file.name === "NotAllowedError");
    // In the middle of a save, the file may be missing or empty.
    if (before && file instanceof File && file.size > 0 && file.lastModified !== before.modified && !field.control.readOnly) {
      const text = await load(field, file, before.text);
      if (before === followed) follow({ handle: before.handle, modified: file.lastModified, text: text ?? before.text });
    }
    setTimeout(look, MILLISECONDS_BETWEEN_LOOKS);
  };
  allow.addEventListener("click", () => followed?.handle.requestPermission());
  find(notice, ".unfollow").addEventListener("click", () => follow(undefined));
  stored((store) => store.get(field.key)).then((kept) => {
    if (kept && !followed) follow(kept);
    setTimeout(look, MILLISECONDS_BETWEEN_LOOKS);
  });
  return async (file, handle) => {
    const text = await load(field, file);
    if (text === undefined) return;
    follow(handle && { handle, modified: file.lastModified, text });
    find(field.element, ".read-once").hidden = handle !== undefined;
  };
}

/** @param {Field} field */
export function attachFiles(field) {
  const chooser = findAs(field.element, "[type=file]", HTMLInputElement);
  const follow = field.languages ? follower(field) : undefined;
  /** @type {(file: File, handle?: Handle) => unknown} */
  const take = follow ?? ((file) => load(field, file));
  find(field.element, ".open").addEventListener("click", async () => {
    if (!showOpenFilePicker || !follow) return chooser.click();
    const [handle] = await showOpenFilePicker().catch(() => []);
    if (handle) take(await handle.getFile(), handle);
  });
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) take(chooser.files[0]);
    chooser.value = "";
  });
  field.element.addEventListener("drop", async ({ dataTransfer }) => {
    const file = dataTransfer?.files[0];
    if (!file || file.name.toLowerCase().endsWith(".zip")) return;
    const item = /** @type {{getAsFileSystemHandle?: () => Promise<Handle | null>}} */ (dataTransfer.items[0]);
    take(file, (await item.getAsFileSystemHandle?.()) ?? undefined);
  });
}
