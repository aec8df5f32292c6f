import { h } from "./dom.js";

/**
 * A dialog that covers the widget. The caller makes whatever is under it inert.
 * @param {string} title
 * @param {() => void} close
 * @param {import("./dom.js").Content[]} content
 */
export function dialog(title, close, ...content) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.target === event.currentTarget && event.detail < 2) close();
  };
  /**
   * A press beside the dialog would take the focus out of it, and Escape would go unheard.
   * @param {MouseEvent} event
   */
  const onmousedown = (event) => {
    if (event.target === event.currentTarget) event.preventDefault();
  };
  return h(
    "div.backdrop",
    { onkeydown, onclick, onmousedown },
    h(
      "div.dialog",
      { role: "dialog", "aria-label": title, tabindex: -1 },
      h(
        "header",
        {},
        h("h3", {}, title),
        h("button", { onclick: close, "data-start": "" }, "Close"),
      ),
      h("div.dialog-body", { tabindex: 0 }, content),
    ),
  );
}
