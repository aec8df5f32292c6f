// Finding and making the page's own elements.

/**
 * The first that matches, of those that notebook.html is sure to have.
 * @param {string} selector
 * @param {ParentNode} within
 */
export const one = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/**
 * @param {string} tag
 * @param {Record<string, unknown>} properties
 */
export const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * Only if it is new, since a browser that translates the page has rewritten what is there.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.dataset.said !== text) element.textContent = element.dataset.said = text;
}
