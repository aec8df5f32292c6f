// The lesson that is open in the editor: what is selected, undo, keeping, and Python's checks.

/** @import { Desk, Giving, Trial } from "./page.js" */
/** @import { Checked, Opened, OwnLesson, StepForm } from "./payloads.js" */

import { keep, keptAt, newKey, openInTab } from "./library.js";

const CHECK_AFTER_MS = 200;
const MARGIN_PX = 40; // below the heading that stays at the top of the student's view
const MOST_UNDOS = 100;

export class Draft {
  /** @type {OwnLesson[]} */
  #earlier = [];
  #lastField = "";
  #timer = 0;
  #checks = 0;
  #keptAt;

  step = "start";
  /** The one in the form, or nothing if the step itself is. */
  question = "";
  /** @type {Checked | null} */
  checked = null;
  /** @type {OwnLesson | null} as it was when `checked` was asked for */
  checkedLesson = null;
  /** @type {Trial} */
  trial = { tries: [], value: null };
  /** @type {Giving | null} */
  giving = null;
  isKept = true;
  /** Until she tries to give it out, a field that is still empty is not called a mistake. */
  isFinishing = false;

  /**
   * @param {Desk} desk
   * @param {Opened} opened
   * @param {string} key in the browser's storage, where it goes at its first change
   */
  constructor(desk, opened, key) {
    this.desk = desk;
    this.opened = opened;
    this.lesson = opened.lesson;
    this.key = key;
    this.#keptAt = keptAt(key)?.at;
    openInTab.write(key);
    this.check();
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @returns {StepForm} */
  get stepForm() {
    return this.lesson.steps.find(({ id }) => id === this.step) ?? this.lesson.steps[0];
  }

  /**
   * @param {(lesson: OwnLesson) => void} alter a copy
   * @param {string} field typing in one field is undone all at once
   */
  change(alter, field = "") {
    const place = field && `${this.step} ${this.question} ${field}`;
    if (!place || place !== this.#lastField) {
      this.#earlier = [...this.#earlier.slice(-MOST_UNDOS), this.lesson];
    }
    this.#lastField = place;
    this.lesson = copyOf(this.lesson);
    alter(this.lesson);
    this.#settle();
  }

  undo() {
    this.lesson = this.#earlier.pop() ?? this.lesson;
    this.#lastField = "";
    this.#settle();
  }

  /** @type {(step: string, question?: string) => void} */
  select(step, question = "") {
    [this.step, this.question, this.trial] = [step, question, { tries: [], value: null }];
    this.desk.draw();
    this.check();
  }

  /** @param {Partial<Trial>} changes */
  tryOut(changes) {
    Object.assign(this.trial, changes);
    this.desk.draw();
    if (changes.tries) this.check();
  }

  /** If another tab has changed this lesson meanwhile, both are kept. */
  keep() {
    if (keptAt(this.key)?.at !== this.#keptAt) {
      this.key = newKey();
      openInTab.write(this.key);
    }
    this.isKept = keep(this.key, this.lesson, Math.max(Date.now(), (this.#keptAt ?? 0) + 1));
    this.#keptAt = keptAt(this.key)?.at;
  }

  /** @returns {Promise<Checked | null>} */
  async check() {
    clearTimeout(this.#timer);
    const number = ++this.#checks;
    const { id: step, asks } = this.stepForm;
    const question = this.question || (asks.find((it) => !this.lesson.left_out.includes(it)) ?? "");
    const details = { lesson: this.lesson, step, question, tries: this.trial.tries };
    /** @type {Checked | null} */
    const checked = await this.desk.call("check", details);
    if (checked && number === this.#checks) {
      [this.checked, this.checkedLesson] = [checked, details.lesson];
      this.desk.draw();
      // A step's words can push its question out of the student's view.
      const view = this.desk.root.querySelector(".student-view");
      const shown = view?.querySelector(this.trial.tries.length ? ".feedback" : ".body");
      const below =
        (shown?.getBoundingClientRect().top ?? 0) - (view?.getBoundingClientRect().top ?? 0);
      view?.scrollTo(0, this.question && shown ? view.scrollTop + below - MARGIN_PX : 0);
    }
    return checked;
  }

  /** @param {string} field of the form that is showing */
  mistakeAt(field) {
    return this.checked?.mistakes.find(
      (it) => it.step === this.step && it.question === this.question && it.field === field,
    )?.advice;
  }

  #settle() {
    this.step = this.stepForm.id;
    if (!this.stepForm.asks.includes(this.question)) this.question = "";
    this.trial = { tries: [], value: null };
    this.keep();
    this.desk.draw();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), CHECK_AFTER_MS);
  }
}

/**
 * Unlike `structuredClone`, it shares the strings, so that undo holds each picture only once.
 * @type {(value: any) => any}
 */
export function copyOf(value) {
  if (!(value instanceof Object)) return value;
  const parts = Object.entries(value).map(([name, part]) => [name, copyOf(part)]);
  return Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}
