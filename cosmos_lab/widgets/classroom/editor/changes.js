// The changes to a lesson's outline: adding, leaving out, moving and removing.

/** @import { Draft } from "./draft.js" */
/** @import { OwnLesson, QuestionForm, StepForm } from "./payloads.js" */

import { copyOf } from "./draft.js";
import { newKey } from "./library.js";

export const [START, HAND_IN] = ["start", "hand-in"];

/** @type {(lesson: OwnLesson, id: string) => StepForm} */
const stepIn = ({ steps }, id) => steps.find((step) => step.id === id) ?? steps[0];

/**
 * Whether it has no heading of its own, but goes on under the last one.
 * @type {(lesson: OwnLesson, step: StepForm) => boolean}
 */
export function keepsHeading({ steps }, step) {
  const headed = steps.slice(0, steps.indexOf(step)).findLast(({ title }) => title);
  return ["", headed?.title].includes(step.title);
}

export const blankWrong = () => ({ answer: [""], feedback: "", idea: "" });

/**
 * After the selected step, or else last before the hand-in.
 * @param {Draft} draft
 * @param {Partial<StepForm>} parts
 * @param {QuestionForm[]} forms its questions
 * @returns {boolean} false if the lesson has no room
 */
export function addStep(draft, parts, forms = []) {
  const { steps } = draft.lesson;
  const { limits, blank_step } = draft.opened;
  const asked = steps.flatMap(({ asks }) => asks).length;
  if (steps.length >= limits.steps || asked + forms.length > limits.questions) {
    draft.desk.warn(`A lesson can have ${limits.steps} steps and ${limits.questions} questions.`);
    return false;
  }
  const isAtAnEnd = [START, HAND_IN].includes(draft.step);
  const at = steps.findIndex(({ id }) => id === (isAtAnEnd ? HAND_IN : draft.step));
  const asks = forms.map(() => `q-${newKey()}`);
  const tool = forms.length && !isAtAnEnd ? draft.stepForm.tool : "";
  const step = { ...copyOf(blank_step), id: `s-${newKey()}`, asks, tool, ...parts };
  draft.change((lesson) => {
    lesson.steps.splice(isAtAnEnd ? at : at + 1, 0, step);
    for (const [index, name] of asks.entries()) lesson.questions[name] = forms[index];
  });
  draft.select(step.id, asks[0]);
  return true;
}

/** @param {Draft} draft */
export function addQuestion(draft) {
  const wrong = [blankWrong(), blankWrong()];
  const title = [START, HAND_IN].includes(draft.step) ? "A question" : "";
  return addStep(draft, { title }, [{ ...copyOf(draft.opened.blank_question), wrong }]);
}

/** @type {(draft: Draft, id: string, isIn: boolean) => void} */
export function tickStep(draft, id, isIn) {
  draft.change((lesson) => {
    stepIn(lesson, id).is_left_out = !isIn;
  });
}

/**
 * A step whose words only lead up to its questions goes with the last of them.
 * @type {(draft: Draft, id: string, question: string, isIn: boolean) => void}
 */
export function tickQuestion(draft, id, question, isIn) {
  draft.change((lesson) => {
    const step = stepIn(lesson, id);
    const before = lesson.steps[lesson.steps.indexOf(step) - 1];
    const carriesOn = keepsHeading(lesson, step) && step.tool === before.tool;
    lesson.left_out = lesson.left_out.filter((it) => it !== question).concat(isIn ? [] : question);
    if (isIn) step.is_left_out = false;
    else if (carriesOn && !step.pictures.length) {
      step.is_left_out ||= step.asks.every((it) => lesson.left_out.includes(it));
    }
  });
}

/**
 * The selected question within its step, or at that step's end the step itself.
 * @type {(draft: Draft, by: -1 | 1) => ((lesson: OwnLesson) => void) | null} null if it cannot
 */
export function move({ lesson, stepForm, question }, by) {
  /** @type {(list: unknown[], at: number) => void} */
  const swap = (list, at) => void list.splice(at + by, 0, ...list.splice(at, 1));
  const [within, at] = [stepForm.asks.indexOf(question), lesson.steps.indexOf(stepForm)];
  if (question && within + by in stepForm.asks) return (it) => swap(it.steps[at].asks, within);
  if (at === 0 || at + by === 0 || !(at + by in lesson.steps)) return null;
  return (it) => swap(it.steps, at);
}

/** @param {Draft} draft Ours can only be unticked, so that they can be had back. */
export const canRemove = ({ opened, step, question }) =>
  question ? !opened.our_questions.includes(question) : !opened.our_steps.includes(step);

/** @param {Draft} draft */
export function remove(draft) {
  const { question, stepForm } = draft;
  const at = draft.lesson.steps.indexOf(stepForm);
  const names = question ? [question] : stepForm.asks;
  const isBare = stepForm.asks.length === 1 && !stepForm.text && !stepForm.pictures.length;
  const takesStep = !question || (isBare && !draft.opened.our_steps.includes(stepForm.id));
  draft.change((lesson) => {
    for (const name of names) delete lesson.questions[name];
    lesson.left_out = lesson.left_out.filter((it) => !names.includes(it));
    lesson.steps[at].asks = stepForm.asks.filter((it) => !names.includes(it));
    if (takesStep) lesson.steps.splice(at, 1);
  });
  draft.select(draft.lesson.steps[takesStep ? at - 1 : at].id);
}
