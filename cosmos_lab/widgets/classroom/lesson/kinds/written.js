// Write an answer.

/** @import { Entry } from "../page.js" */

import { h } from "../../../core/dom.js";

export const instruction = "Your words are kept as you type.";

/** @param {Entry} entry */
export function control({ card, value, isClosed, edit, longest }) {
  /** @param {{ currentTarget: HTMLElement }} event */
  function start({ currentTarget }) {
    const box = currentTarget.parentElement?.querySelector("textarea");
    edit(`${card.starter} `);
    box?.focus();
  }
  const offersStarter = card.starter && !isClosed && !value;
  const textarea = h("textarea", {
    value: value ?? "",
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => edit(target.value),
    readonly: isClosed,
    maxlength: longest,
    rows: 4,
    dir: "auto",
    "aria-label": "Your answer",
  });
  return h(
    "div.writing",
    {},
    textarea,
    offersStarter &&
      h("button.starter", { type: "button", onclick: start }, `Start with: “${card.starter}…”`),
  );
}
