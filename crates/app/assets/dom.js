// Small helpers for the page itself.

/**
 * An element that the templates always have.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function findAs(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`no ${selector}`);
  return found;
}

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
export const find = (parent, selector) => findAs(parent, selector, HTMLElement);

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const all = (parent, selector) => Array.from(parent.querySelectorAll(selector));

/** @param {string} id */
export function fromTemplate(id) {
  const { content } = findAs(document, `#${id}`, HTMLTemplateElement);
  return /** @type {HTMLElement} */ (find(content, "*").cloneNode(true));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Only the server's HTML goes in here. Drawing the same again would take the focus from it.
 * @param {Element} element
 * @param {string} html
 */
export function draw(element, html) {
  if (drawn.get(element) !== html) element.innerHTML = html;
  drawn.set(element, html);
}

/**
 * Also for elements that are drawn later.
 * @param {Element} parent
 * @param {string} selector
 * @param {(clicked: HTMLElement) => unknown} handle
 */
export function onClick(parent, selector, handle) {
  parent.addEventListener("click", ({ target }) => {
    const clicked = target instanceof Element ? target.closest(selector) : null;
    if (clicked instanceof HTMLElement) handle(clicked);
  });
}
