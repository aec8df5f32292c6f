// What shows before there is anything in the gradebook, and while files are being marked.

import { h } from "../../core/dom.js";

/** @typedef {{ label: string, done: number }} Job */

/**
 * @param {() => void} add
 * @param {string} note
 * @param {number} kept how many marks are waiting for their hand-ins, as after a reload
 */
export function welcome(add, note, kept) {
  const step = (/** @type {string} */ title, /** @type {string} */ words) =>
    h("li", {}, h("b", {}, title), words);
  return h(
    "div.welcome",
    {},
    papers(),
    h("h2", {}, "Mark a class"),
    h("p", {}, note || "Choose the hand-ins or notebooks, or the zip from your learning platform."),
    kept > 0 &&
      h("p.kept", {}, `Your marks (${kept}) are kept. Choose the same files again to carry on.`),
    h("button.primary", { onclick: add, "data-start": "" }, "Choose files"),
    h(
      "ul.extras",
      { "aria-label": "You can add these too" },
      step("Include a roster", "such as your platform’s export."),
      step("Include your own lesson", "if you wrote the questions."),
      step("Include your marks file", "to carry on from last time."),
    ),
  );
}

/** @param {Job} job */
export function working({ label, done }) {
  return h(
    "div.welcome",
    {},
    papers(),
    h("h2", {}, label),
    h("progress", { key: done > 0, ...(done > 0 && { value: done }), "aria-label": label }),
  );
}

/** Three hand-ins, fanned out under the stars. */
function papers() {
  const stars = [18, 40, 52, 14, 66, 96, 34, 122, 250, 22, 282, 58, 238, 88, 270, 118];
  /** @param {number} turn */
  const paper = (turn) =>
    h(
      "g",
      { transform: `rotate(${turn} 150 220)` },
      h("rect.sheet", { x: 112, y: 22, width: 76, height: 102, rx: 6 }),
      h("path.moon", { d: "M131 32a9 9 0 1 0 7 13a8 8 0 0 1-7-13z" }),
      h("path.lines", { d: "M146 41h30M142 66h34M142 86h28M142 106h32" }),
      h("path.ticks", { d: "M122 66l4 4 8-9M122 86l4 4 8-9M122 106l4 4 8-9" }),
    );
  return h(
    "svg.papers",
    { viewBox: "0 0 300 145", "aria-hidden": true },
    stars.map(
      (x, at) => at % 2 === 0 && h("circle", { cx: x, cy: stars[at + 1], r: 1 + (x % 3) / 2 }),
    ),
    [-14, 14, 0].map(paper),
  );
}
