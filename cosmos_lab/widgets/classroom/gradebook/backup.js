// The marks in this browser, for when Binder has deleted the notebook. They hold no answers.
// Both the save and the backup are a marks sheet: a line of headings, and a line for each entry.

/** @import { InitializeProps } from "@anywidget/types" */

import { listen } from "../../core/rpc.js";

const KEY = "cosmos-lab-marks";
const MOST_MARKS = 20_000; // about 700 kB
const HEADINGS = "key,mark,comment to student,gradebook decision";

/** @param {string} sheet */
export const rowsOf = (sheet) => sheet.split("\n").slice(1).filter(Boolean);

/** @param {string[]} rows */
export const sheetOf = (rows) => [HEADINGS, ...rows, ""].join("\n");

/** @param {InitializeProps} context */
export function keepInBrowser({ model, signal }) {
  /** @type {Set<string>} */
  let before = new Set();
  function keep() {
    const now = new Set(rowsOf(model.get("_save")));
    // Only what has just been changed or cleared replaces a mark from another day or another tab.
    const changed = [...before, ...now].filter((row) => before.has(row) !== now.has(row));
    const others = beyond(backedUp(), changed);
    write([...others, ...beyond([...now], others)]);
    before = now;
  }
  listen(model, "change:_save", keep, signal);
}

/**
 * The backup's rows for answers that have no mark in `sheet`.
 * @param {string} sheet
 */
export const backedUpBeyond = (sheet) => beyond(backedUp(), rowsOf(sheet));

/** @type {(rows: string[], known: string[]) => string[]} those whose keys are not among `known` */
function beyond(rows, known) {
  const keyOf = (/** @type {string} */ row) => row.split(",")[0];
  const keys = new Set(known.map(keyOf));
  return rows.filter((row) => !keys.has(keyOf(row)));
}

function backedUp() {
  try {
    return rowsOf(localStorage.getItem(KEY) ?? "");
  } catch {
    return []; // storage can be switched off
  }
}

/** @param {string[]} rows */
export function write(rows) {
  try {
    localStorage.setItem(KEY, sheetOf(rows.slice(-MOST_MARKS)));
  } catch {
    // Storage is full or switched off. The notebook still has the marks.
  }
}
