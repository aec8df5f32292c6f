// The lesson's steps and their questions, each with a tick, and the buttons that add more.

/** @import { Draft } from "./draft.js" */
/** @import { QuestionForm, StepForm } from "./payloads.js" */

import { h } from "../../core/dom.js";
import { base64, chooseFile } from "../../core/files.js";
import {
  addQuestion,
  addStep,
  HAND_IN,
  keepsHeading,
  START,
  tickQuestion,
  tickStep,
} from "./changes.js";

const LARGEST_SHEET = 5_000_000; // bytes

/** @param {Draft} draft */
export function outline(draft) {
  /** @type {(name: string, add: () => boolean | Promise<boolean>, field: string) => any} */
  const adder = (name, add, field) => {
    async function onclick() {
      if (await add()) showSelected(draft, field);
    }
    // The second half of a double click would take the focus back from the new field.
    const onmousedown = (/** @type {MouseEvent} */ event) => event.detail < 2;
    return h(
      "button",
      { onclick, onmousedown, "aria-label": `Add ${name.toLowerCase()}` },
      `+ ${name}`,
    );
  };
  return h(
    "nav.outline",
    { "aria-label": "Steps and questions" },
    h(
      "ol",
      {},
      draft.lesson.steps.map((step) => stepRows(draft, step)),
    ),
    h(
      "div.adders",
      {},
      adder("Question", () => addQuestion(draft), "text"),
      adder("Text", () => addStep(draft, {}), "title"),
      adder("Tool", () => addStep(draft, { tool: "NightSky" }), "tool"),
      adder("Sheet", () => addSheet(draft), "text"),
    ),
  );
}

/**
 * @param {Draft} draft
 * @param {string} field which takes the focus
 */
export function showSelected({ desk }, field) {
  desk.root.querySelector(".outline [aria-current]")?.scrollIntoView({ block: "nearest" });
  /** @type {HTMLElement | null} */
  const input = desk.root.querySelector(`.form [name="${field}"]`);
  input?.focus();
}

/** @param {Draft} draft */
async function addSheet(draft) {
  const file = await chooseFile(".xlsx,.csv,.tsv,.txt,.toml,.json");
  if (!file) return false;
  if (file.size > LARGEST_SHEET) {
    draft.desk.warn(`${file.name} is over 5 MB. Save a copy with only the questions.`);
    return false;
  }
  const content = await base64(file, file.name);
  /** @type {QuestionForm[] | null} */
  const forms = await draft.desk.call("import", { name: file.name, content });
  if (!forms || !addStep(draft, { title: "Questions", tool: "" }, forms)) return false;
  draft.desk.announce(`Added ${forms.length} from ${file.name}.`);
  return true;
}

/** @type {(draft: Draft, step: StepForm) => any} */
function stepRows(draft, step) {
  const { lesson, checked } = draft;
  const isFixed = [START, HAND_IN].includes(step.id);
  const questions = step.asks.map((name) => {
    const isIn = !step.is_left_out && !lesson.left_out.includes(name);
    const form = lesson.questions[name];
    const words = form ? (checked?.plain[name] ?? form.text) || "A new question" : `The ${name}`;
    return row(draft, step, name, {
      words,
      isIn,
      tick: (isNow) => tickQuestion(draft, step.id, name, isNow),
      badge: h("b.number", {}, (isIn && checked?.numbers[name]) || "–"),
    });
  });
  return h(
    "li",
    { key: step.id },
    row(draft, step, "", {
      words: summaryOf(draft, step),
      isIn: !step.is_left_out,
      tick: isFixed ? null : (isNow) => tickStep(draft, step.id, isNow),
    }),
    questions,
  );
}

/** @type {(draft: Draft, step: StepForm) => string} */
function summaryOf({ lesson, opened }, step) {
  if (step.id === START) return "Title and settings";
  if (!keepsHeading(lesson, step)) return step.title;
  if (step.reveals && !step.asks.length) return "Look back at a prediction";
  const words = step.text.replace(/[*$`]/g, "").slice(0, 80);
  return words || (step.asks.length ? "Next step" : (opened.tools[step.tool] ?? "A new step"));
}

/**
 * @param {Draft} draft
 * @param {StepForm} step
 * @param {string} question or nothing, for the step's own row
 * @param {{ words: string, isIn: boolean, tick: ((isIn: boolean) => void) | null, badge?: any }} parts
 */
function row(draft, step, question, { words, isIn, tick, badge }) {
  const isHere = (/** @type {{ step: string, question: string }} */ it) =>
    it.step === step.id && it.question === question;
  const label = `Include ${question ? "question" : "step"}: ${words}`;
  const onchange = () => tick?.(!isIn);
  return h(
    `div.entry.${question ? "question" : "step"}`,
    { class: !isIn && "left-out", "aria-current": isHere(draft) ? "true" : null },
    h(
      "label",
      {},
      tick && h("input", { type: "checkbox", checked: isIn, onchange, "aria-label": label }),
    ),
    h(
      "button",
      { onclick: () => draft.select(step.id, question), title: words },
      badge,
      h("span.one-line", {}, words),
      draft.checked?.mistakes.some(isHere) &&
        h("b.flag", { role: "img", "aria-label": "Not finished" }, "!"),
    ),
  );
}
