// A modal dialog outside every card, since the first may be on a step that is hidden.

import { h, patch } from "../../../core/dom.js";

/**
 * Only giving `show` nothing closes it.
 * @param {HTMLElement} card whose styles it borrows
 * @param {string} name its class
 * @param {string} label
 * @param {AbortSignal} signal
 */
export function dialogOverPage(card, name, label, signal) {
  const holder = document.createElement("div");
  holder.dataset.lmSuppressShortcuts = "true";
  const shadow = holder.attachShadow({ mode: "open" });
  const { adoptedStyleSheets, host } = /** @type {ShadowRoot} */ (card.getRootNode());
  shadow.adoptedStyleSheets = [...adoptedStyleSheets];
  copyTheme(/** @type {HTMLElement} */ (host), holder, signal);
  const dialog = shadow.appendChild(document.createElement("dialog"));
  Object.assign(dialog, { className: `cosmos ${name}`, ariaLabel: label });
  let isWanted = false;
  function open() {
    if (!isWanted || dialog.open || signal.aborted) return;
    document.body.append(holder);
    dialog.showModal();
  }
  dialog.oncancel = (event) => event.preventDefault();
  dialog.onclose = open; // a browser lets a second Escape through
  signal.addEventListener("abort", () => holder.remove());
  return {
    dialog,
    /** @param {import("../../../core/dom.js").Content} content */
    show(content) {
      isWanted = Boolean(content);
      if (isWanted) patch(dialog, h("div", { tabindex: -1, autofocus: "" }, content));
      else if (dialog.open) dialog.close();
      open();
    },
  };
}

/** @type {(from: HTMLElement, to: HTMLElement, signal: AbortSignal) => void} as it changes */
function copyTheme(from, to, signal) {
  const copy = () => Object.assign(to.dataset, { cosmosTheme: from.dataset.cosmosTheme });
  const observer = new MutationObserver(copy);
  observer.observe(from, { attributeFilter: ["data-cosmos-theme"] });
  signal.addEventListener("abort", () => observer.disconnect());
  copy();
}
