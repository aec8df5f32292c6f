// What a code cell shows, in the place that notebook.html has kept for it.

import { showAlert } from "./alerts.js";
import { all, made, one } from "./elements.js";

/**
 * @typedef {object} Output as in a notebook's file
 * @property {string} output_type
 * @property {string} [text] that was printed
 * @property {string} [ename]
 * @property {string} [evalue]
 * @property {Record<string, any>} [data] by MIME type
 */

const COULD_NOT_START =
  "The rest of this page could not start. Reload it. If that does not help, tell your teacher.";

/** @param {number} cell */
const placeOf = (cell) => one(`.output[data-cell="${cell}"]`);

/**
 * @param {number} cell
 * @param {Output} output
 * @param {(holder: HTMLElement) => void} draw for anything but an error or printed text
 */
export function showOutput(cell, output, draw) {
  const place = placeOf(cell);
  if (output.output_type === "error") {
    showAlert("python", `${COULD_NOT_START} (${output.evalue || output.ename})`);
    for (const each of all(".output:not(:has(.holder))")) each.replaceChildren();
  } else if (output.output_type === "stream") {
    place.append(made("pre", { className: "prose", textContent: output.text }));
  } else {
    draw(place.appendChild(made("div", { className: "holder" })));
  }
}

/** @param {number} cell which has run. If it showed nothing, there is nothing to wait for. */
export function finishCell(cell) {
  const place = placeOf(cell);
  if (!place.querySelector(".holder")) place.querySelector(".placeholder")?.remove();
}
