// The desk's tab from which a lesson is begun or opened.

/** @import { Editor } from "./main.js" */
/** @import { Kept } from "./page.js" */

import { confirmLoss } from "../../core/confirm.js";
import { h } from "../../core/dom.js";
import { base64, chooseFile } from "../../core/files.js";
import { forgetGiven, givenLessons } from "../../core/own-lessons.js";
import { timeText } from "../lesson/question-status.js";
import { removeButton } from "./fields.js";
import { forget, keptLessons } from "./library.js";

const LARGEST_UPLOAD = 5_000_000; // bytes

/** @param {Editor} editor */
export function homePage(editor) {
  const { desk } = editor;
  /** @type {(file: File | undefined) => Promise<void>} */
  async function open(file) {
    if (!file) return;
    const content = await base64(file.slice(0, LARGEST_UPLOAD), file.name);
    editor.open("open", { name: file.name, content });
  }
  const begin = (/** @type {string} */ base) => () => editor.open("begin", { base });
  const ours = desk.lessons().map(({ id, title }) => h("button", { onclick: begin(id) }, title));
  const [kept, given] = [keptLessons(), givenLessons()];
  const givenRows = given.map(({ id, title, stem, file, at }) =>
    keptRow(editor, title, `Given out ${timeOf(at)} · ${id.slice(-6)}`, {
      open: () => open(new File([file], `${stem}.json`)),
      forget: () => forgetGiven(id),
      consequence: "The gradebook will need its file to mark work on this version.",
    }),
  );
  return h(
    "div.halves.own-lessons",
    {},
    h(
      "div.begin",
      {},
      h(
        "div.row",
        {},
        h("h3.grow", {}, "Start from one of ours"),
        h("button.primary", { onclick: begin("") }, "Start from nothing"),
      ),
      h("div.ours", {}, ours),
    ),
    h(
      "div.results",
      {},
      h(
        "div.row",
        {},
        h("h3.grow", {}, "Your lessons"),
        h("button", { onclick: async () => open(await chooseFile(".json")) }, "Open a file"),
      ),
      kept.length + given.length
        ? h(
            "ul",
            {},
            kept.map((it) => draftRow(editor, it)),
            givenRows,
          )
        : h(
            "p",
            {},
            "Untick questions, reword them, or add your own. What you make is kept here, in this browser.",
          ),
    ),
  );
}

/** @param {number} at */
const timeOf = (at) => timeText(new Date(at || 0).toISOString());

/** @type {(editor: Editor, kept: Kept) => any} */
function draftRow(editor, { key, at, lesson }) {
  const onclick = () => editor.open("resume", { lesson });
  return keptRow(
    editor,
    lesson.title || "No title",
    `Changed ${timeOf(at)}`,
    {
      open: () => editor.open("resume", { lesson }, key),
      forget: () => forget(key),
      consequence: "Unless you have saved its file, it cannot be had back.",
    },
    h("button", { onclick, "aria-label": `Make a copy of ${lesson.title}` }, "Make a copy"),
  );
}

/**
 * @param {Editor} editor
 * @param {string} title
 * @param {string} detail
 * @param {{ open: () => void, forget: () => void, consequence: string }} uses
 * @param {any} [extra]
 */
function keptRow({ desk }, title, detail, { open, forget, consequence }, extra) {
  async function remove() {
    const loss = {
      question: `Delete “${title}”?`,
      consequence,
      keep: "Keep it",
      proceed: "Delete it",
    };
    if (!(await confirmLoss(desk.root, loss))) return;
    forget();
    desk.draw();
  }
  return h(
    "li.row",
    {},
    h("button.grow.kept", { onclick: open }, h("b.one-line", {}, title), h("span", {}, detail)),
    extra,
    removeButton(title, remove),
  );
}
