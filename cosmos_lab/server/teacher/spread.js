// How the answers to a question were spread, for the panel and the projector alike.

/** @import { Content } from "../../widgets/core/dom.js" */
/** @import { Spread } from "./payloads.js" */

import { h } from "../../widgets/core/dom.js";
import { cellIcon } from "./grid.js";

/** @type {(spread: Spread, showsKey: boolean) => Content} */
export function bars({ bars, answered }, showsKey) {
  const rows = bars.map(({ words, count, is_right }) =>
    h(
      "li",
      { class: showsKey && is_right && "right", style: `--share: ${count / (answered || 1)}` },
      h("span.words", {}, words),
      showsKey && is_right && cellIcon("right"),
      h("b", {}, count),
    ),
  );
  return rows.length > 0 && h("ul.bars", { "aria-label": "Answers" }, rows);
}

/** @type {(spread: Spread) => string} */
export const shareRight = ({ right, answered }) =>
  right === null || !answered ? "" : `${Math.round((100 * right) / answered)}% right`;

/**
 * A prediction, beside the later questions that come back to it.
 * @type {(before: Spread, after: Spread[]) => Content}
 */
export function beforeAndAfter(before, after) {
  const answered = after.filter((each) => each.answered);
  /** @type {(spread: Spread, when: string) => Content} */
  const column = (spread, when) =>
    h(
      "li",
      { title: spread.text },
      h("span.eyebrow", {}, `${when} · ${spread.label}`),
      h("b", {}, shareRight(spread)),
      h("meter", { value: (spread.right ?? 0) / spread.answered, "aria-hidden": true }),
      h("span", {}, `${spread.right} of ${spread.answered}`),
    );
  return (
    answered.length > 0 &&
    Boolean(shareRight(before)) &&
    h(
      "ul.before-after",
      { "aria-label": "Before and after" },
      column(before, "Before"),
      answered.map((each) => column(each, "After")),
    )
  );
}
