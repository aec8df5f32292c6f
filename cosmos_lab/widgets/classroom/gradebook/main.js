// The gradebook: add files, look through the results, mark and comment, and give them back.

/** @import { InitializeProps, RenderProps } from "@anywidget/types" */
/** @import { Screen, View } from "./payloads.js" */

import { confirmLoss } from "../../core/confirm.js";
import { focusedIn, h, memoizeLast } from "../../core/dom.js";
import { download } from "../../core/files.js";
import { mount } from "../../core/frame.js";
import { takeClassFromOpener } from "../../core/live_class/handover.js";
import { returnPages } from "../../core/live_class/returning.js";
import { givenLessons } from "../../core/own-lessons.js";
import { keepInNotebook } from "../../core/persistent.js";
import { connect, listen } from "../../core/rpc.js";
import { counted, figures } from "../../core/words.js";
import * as backup from "./backup.js";
import { goTo } from "./cards.js";
import { button, menu, nameList } from "./controls.js";
import { earlierMarks, versionRequest } from "./offers.js";
import { fromHtml, pages } from "./pages.js";
import * as unsentComment from "./unsent-comment.js";
import { chooseFiles, send, sizeOf } from "./upload.js";
import { welcome, working } from "./welcome.js";

const SLOW_MS = 20_000;
const MARKING_MS = 600_000;
const NO_CLASS_PAGE =
  "Your class’s page did not answer. Open the class in another tab and press Return again, " +
  "or open the gradebook by that page’s Gradebook button.";
const NEW_CLASS = {
  question: "Start a new class?",
  consequence:
    "These hand-ins and their results will be cleared. The marks that you entered are kept.",
  keep: "Keep this class",
  proceed: "Clear this class",
};

/** @param {InitializeProps} context */
export function initialize(context) {
  keepInNotebook(context);
  backup.keepInBrowser(context);
  unsentComment.resend(context);
}

/** @param {RenderProps<{ _screen: Screen, _save: string }>} context */
export function render({ model, el, signal }) {
  const frame = mount(el, "gradebook", "Gradebook");
  const ask = connect(model, frame.warn, signal, "download your marks, and then");
  const screen = () => model.get("_screen");
  const findings = memoizeLast(fromHtml);
  /** @type {import("./welcome.js").Job | null} */
  let job = null;
  let downloaded = "";
  /** @type {string | null} of the live class's page that opened this one */
  let classOrigin = null;
  const local = { search: screen().view.search, lastCard: "", returned: "" };
  const viewId = Math.random().toString(36).slice(2); // every view hears every message

  function draw() {
    const { summary, upload_note, wanted_versions } = screen();
    const kept = backup.rowsOf(model.get("_save")).length;
    frame.draw(() => [
      job ? working(job) : summary ? results() : welcome(add, upload_note, kept),
      !job && versionRequest(wanted_versions, add),
      earlierMarks(() => model.get("_save"), { ask, draw, root: frame.root }),
    ]);
  }

  /** @type {(label: string, done?: number) => void} */
  const report = (label, done = 0) => {
    job = { label, done };
    draw();
  };

  const add = async () => upload(await chooseFiles());

  /** @param {File[]} files */
  async function upload(files) {
    const { limits } = screen();
    if (sizeOf(files) > limits.bytes || files.length > limits.files) {
      const most = `${limits.bytes / 1e6} MB and ${limits.files.toLocaleString("en")} files`;
      return frame.warn(`That is too much at once. Add at most ${most} at a time.`);
    }
    if (!files.length || !(await ask("begin"))) return;
    try {
      report("Uploading");
      if (!(await send(files, ask, (done) => report("Uploading", done)))) return;
      report("Marking");
      Object.assign(local, { search: "", returned: "" });
      if (!(await ask("finish", {}, MARKING_MS))) return;
      for (const { id, stem, file: text } of givenLessons()) {
        const isWanted = id in screen().wanted_versions;
        if (isWanted) await ask("version", { name: `${stem}.json`, text }, MARKING_MS);
      }
      frame.announce(screen().summary ?? screen().upload_note);
    } catch (error) {
      frame.warn(/** @type {Error} */ (error).message);
    } finally {
      job = null;
      draw();
    }
  }

  async function newClass() {
    if (await confirmLoss(frame.root, NEW_CLASS)) ask("new-class");
  }

  /** @param {Partial<View>} changes */
  async function show(changes) {
    const { student } = screen().view;
    local.returned = "";
    const isDone = await ask("show", changes, SLOW_MS);
    const row = student && frame.root.querySelector(`[data-student="${student}"]`);
    if (row instanceof HTMLElement && changes.student === "") row.focus();
    return isDone;
  }

  async function startMarking() {
    await show({ page: "marking" });
    // The answers are drawn before the reply comes, so the teacher may be past the first by now.
    const answer =
      focusedIn(frame.root)?.closest(".writing") ??
      frame.root.querySelector(".writing[data-start]");
    if (answer instanceof HTMLElement) goTo(answer);
  }

  /** @param {string} what */
  async function fetch(what) {
    const isLong = what === "pages" || what === "print";
    if (isLong) report("Writing the pages");
    await ask("download", { what, job: viewId }, isLong ? MARKING_MS : SLOW_MS);
    if (isLong) job = null;
    draw();
  }

  async function returnToClass() {
    report("Returning the pages");
    if (await ask("return", { job: viewId }, MARKING_MS)) return;
    job = null;
    draw();
  }

  /** @param {import("../../core/live_class/returning.js").Pages} pages */
  async function deliver(pages) {
    const receipts = await returnPages(pages, classOrigin);
    const lines = receipts.map(
      ({ name, returned }) => `Returned to ${counted(returned, "student")} in ${name}.`,
    );
    const isUnanswered = receipts.length < Object.keys(pages).length;
    [job, local.returned] = [null, lines.join(" ")];
    draw();
    frame.announce(local.returned);
    frame.warn(receipts.find((it) => it.problem)?.problem ?? (isUnanswered ? NO_CLASS_PAGE : null));
  }

  async function undo() {
    const { last_change } = screen();
    if (last_change && (await ask("undo", {}, SLOW_MS))) frame.announce(`Undid a ${last_change}.`);
  }

  /** @param {KeyboardEvent} event */
  function undoByKey(event) {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey);
    if (!isUndo || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    undo();
  }

  function results() {
    const { summary, upload_note, sections, view, names } = screen();
    const { announce, warn } = frame;
    /** @type {import("./page.js").Ask} */
    const askPatiently = (action, details) => ask(action, details, SLOW_MS);
    const book = {
      screen: screen(),
      ask: askPatiently,
      show,
      fetch,
      returnToClass,
      announce,
      warn,
      local,
    };
    /** @type {[string, string][]} */
    const choices = ["", ...sections].map((name) => [name, name || "All sections"]);
    return h(
      "div.book",
      { onkeydown: undoByKey },
      h(
        "header",
        {},
        h("h2", {}, "Gradebook"),
        h(
          "p.grow",
          { title: upload_note },
          h("span.one-line", {}, summary),
          h("span.soft.one-line", {}, upload_note),
        ),
        sections.length > 1 &&
          menu("Section", choices, view.section, (section) => show({ section })),
        h("button", { onclick: add }, "Add files"),
        h("button", { onclick: newClass }, "New class"),
      ),
      pages(book, findings, (page) => show({ page, student: "" })),
      footer(),
      nameList(names),
    );
  }

  function footer() {
    const save = model.get("_save");
    const { marking, written_questions, last_change, view } = screen();
    const waiting = written_questions.reduce((sum, each) => sum + each.to_mark, 0);
    function keepMarks() {
      download("gradebook-marks.csv", save, "text/csv");
      downloaded = save;
      draw();
    }
    const count = backup.rowsOf(save).length;
    const kept = save === downloaded ? "are downloaded" : "are kept in this browser";
    /** @type {(label: string, onclick: () => unknown) => import("../../core/dom.js").Tag} */
    const next = (label, onclick) =>
      h("button", { class: view.page !== "give" && "primary", onclick, "data-start": "" }, label);
    return h(
      "footer",
      {},
      button("Undo", last_change, undo, { title: last_change && `Undo the last ${last_change}` }),
      h("p.soft.grow", {}, count > 0 && `Your marks (${count}) ${kept}.`),
      count > 0 && h("button", { onclick: keepMarks }, "Download marks"),
      h("button", { onclick: () => fetch("report") }, "Download report"),
      h("button", { onclick: () => fetch("csv") }, "Download CSV"),
      waiting > 0 &&
        !marking?.cards.some(({ mark }) => mark === null) &&
        next(`Mark ${figures(waiting)} ${marking ? "more" : "written"}`, startMarking),
      !waiting && view.page !== "give" && next("Give back", () => show({ page: "give" })),
    );
  }

  /**
   * @param {{ done?: number, job?: string, name: string, type: string, pages?: any }} message
   * @param {any[]} buffers
   */
  function hear(message, buffers) {
    if (job && message.done) report("Marking", message.done);
    if (message.job !== viewId) return;
    if (message.pages) deliver(message.pages);
    else download(message.name, buffers[0], message.type);
  }

  listen(model, "msg:custom", hear, signal);
  listen(model, "change:_screen", draw, signal);
  listen(model, "change:_save", draw, signal);
  draw();
  takeClassFromOpener((file, origin) => {
    classOrigin = origin;
    upload([file]);
  }, signal);
}
