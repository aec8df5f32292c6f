// The form of a question, whose middle depends on its kind.

/** @import { Content } from "../../core/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { QuestionForm } from "./payloads.js" */

import { h } from "../../core/dom.js";
import { blankWrong } from "./changes.js";
import { Fields, MARKS_HELP, removeButton } from "./fields.js";
import { showSelected } from "./outline.js";

/** @type {Record<string, [string, (fields: Fields, form: QuestionForm) => Content]>} */
const KINDS = {
  choice: ["Choose one", oneChoice],
  choices: ["Choose several", manyChoices],
  order: ["Put in order", order],
  number: ["A number", number],
  written: ["Written", written],
  sky: ["Their own sky", ownSky],
};
const MODES = [
  ["practice", "Practice"],
  ["test", "No feedback"],
  ["prediction", "Prediction"],
];

/** @param {Draft} draft */
export function questionForm(draft) {
  const { question, lesson } = draft;
  const form = lesson.questions[question];
  if (!form) return h("p", {}, "This can be left out or moved, but its words cannot be changed.");
  const fields = new Fields(draft, ({ questions }) => questions[question]);
  const kinds = Object.entries(KINDS).map(([kind, [label]]) => [kind, label]);
  const hasRubric = form.kind === "written" && form.rubric.some((point) => point.trim());
  const hasTries = form.kind !== "written" && form.mode === "practice" && !lesson.is_test;
  /** @param {string} kind */
  const chooseKind = (kind) =>
    fields.change((/** @type {QuestionForm} */ it) => {
      // What is wrong in one kind means nothing in another, and undo has it.
      if (![kind, it.kind].every((each) => each.startsWith("choice"))) {
        it.wrong = kind.startsWith("choice") ? [blankWrong(), blankWrong()] : [];
      }
      it.kind = kind;
      if (kind === "sky" && !it.text) it.text = draft.opened.sky[it.sky].text;
    });
  return [
    h(
      "div.pair",
      {},
      fields.menu("kind", "Kind", kinds, chooseKind),
      fields.menu("mode", "Asked as", MODES),
    ),
    fields.text("text", "Question", { lines: 2 }),
    KINDS[form.kind][1](fields, form),
    MARKS_HELP,
    form.picture
      ? fields.picture("picture", (it) => Object.assign(it, { picture: null }))
      : fields.pictureAdder((it, picture) => Object.assign(it, { picture })),
    h(
      "div.pair",
      {},
      hasRubric
        ? h("p.soft", {}, "Each point of the rubric is worth one mark.")
        : fields.text("points", "Points", { longest: 3 }),
      (hasTries || form.tries) &&
        fields.text("tries", "Tries", { longest: 1, example: String(lesson.tries) }),
    ),
    fields.tick("is_extra", "Extra: its marks go beside the total"),
    (hasTries || form.hint) && fields.text("hint", "Hint, after a wrong try", { lines: 1 }),
    fields.text("explanation", "Explanation, at the end", { lines: 1 }),
  ];
}

/**
 * A list of texts, which always shows at least `fewest`.
 * @param {Fields} fields
 * @param {"right" | "allowed" | "rubric"} path
 * @param {{ title: string, name: string, fewest: number }} words
 */
function textList(fields, path, { title, name, fewest }) {
  /** @type {string[]} */
  const texts = fields.get(path);
  const length = Math.max(texts.length, fewest);
  const padded = (/** @type {string[]} */ list) =>
    Array.from({ length }, (_, at) => list[at] ?? "");
  /** @type {(at: number) => (text: string) => void} */
  const edit = (at) => (text) =>
    fields.change((/** @type {QuestionForm} */ form) => {
      // An order's expected mistakes name its items.
      for (const wrong of form.wrong.filter(({ answer }) => answer.length > 1)) {
        wrong.answer = wrong.answer.map((it) => (it === form[path][at] ? text : it));
      }
      form[path] = padded(form[path]).with(at, text);
    }, `${path}.${at}`);
  const rows = padded(texts).map((_, at) =>
    h(
      "div.listed",
      {},
      fields.text(
        `${path}.${at}`,
        `${name} ${at + 1}`,
        { isBare: true, lines: +(path === "rubric") },
        edit(at),
      ),
      length > fewest &&
        removeButton(`${name.toLowerCase()} ${at + 1}`, () =>
          fields.change((form) => form[path].splice(at, 1)),
        ),
    ),
  );
  const add = () => fields.set(path, [...padded(texts), ""]);
  return group(title, rows, adder(fields, name, `${path}.${length}`, length, add));
}

/** @type {(fields: Fields, title: string, name: string) => Content} */
function wrongList(fields, title, name) {
  /** @type {QuestionForm["wrong"]} */
  const listed = fields.get("wrong");
  const rows = listed.map(({ answer }, at) =>
    h(
      "div.listed.wrong-answer",
      {},
      answer.length > 1
        ? h("p", {}, answer.join(" before "))
        : fields.text(`wrong.${at}.answer.0`, `${name} ${at + 1}`, { isBare: true }),
      fields.text(`wrong.${at}.feedback`, `Feedback on ${name.toLowerCase()} ${at + 1}`, {
        isBare: true,
        lines: 1,
        example: "Feedback, if you like",
      }),
      removeButton(`${name.toLowerCase()} ${at + 1}`, () =>
        fields.change((form) => form.wrong.splice(at, 1)),
      ),
    ),
  );
  const add = () => fields.change((form) => form.wrong.push(blankWrong()));
  const [isOrder, next] = [fields.get("kind") === "order", `wrong.${rows.length}.answer.0`];
  const advice = !rows.length && fields.draft.mistakeAt(next);
  return group(
    title,
    rows,
    advice && h("p.advice.wrong", {}, advice),
    !isOrder && adder(fields, name, next, rows.length, add),
  );
}

/** @type {(title: string, ...content: Content[]) => Content} */
const group = (title, ...content) => h("fieldset", {}, h("legend", {}, title), content);

/** @type {(fields: Fields, name: string, path: string, count: number, add: () => void) => Content} */
function adder({ draft }, name, path, count, add) {
  function onclick() {
    add();
    showSelected(draft, path);
  }
  return count < draft.opened.limits.choices && h("button.add", { onclick }, `+ ${name}`);
}

/** @type {(fields: Fields, form: QuestionForm) => Content} */
const alsoAllowed = (fields, form) =>
  form.allowed.length > 0 &&
  textList(fields, "allowed", { title: "Also accepted", name: "Accepted answer", fewest: 0 });

/** @type {(fields: Fields, form: QuestionForm) => Content} */
function oneChoice(fields, form) {
  const wrong = wrongList(fields, "Wrong answers", "Wrong answer");
  return [fields.text("right.0", "Right answer"), alsoAllowed(fields, form), wrong];
}

/** @type {(fields: Fields, form: QuestionForm) => Content} */
function manyChoices(fields, form) {
  return [
    textList(fields, "right", { title: "Right answers", name: "Right answer", fewest: 1 }),
    alsoAllowed(fields, form),
    wrongList(fields, "Wrong answers", "Wrong answer"),
  ];
}

/** @type {(fields: Fields, form: QuestionForm) => Content} */
function order(fields, form) {
  return [
    textList(fields, "right", { title: "In the right order", name: "Item", fewest: 2 }),
    form.wrong.length > 0 && wrongList(fields, "Mistakes that you expect", "Mistake"),
  ];
}

/** @param {Fields} fields */
function number(fields) {
  return [
    h(
      "div.pair",
      {},
      fields.text("right.0", "Right answer"),
      fields.text("unit", "Unit", { example: "such as km" }),
      fields.text("tolerance", "Give or take", { example: "0" }),
    ),
    wrongList(fields, "Mistakes that you expect", "Wrong answer"),
  ];
}

/** @param {Fields} fields */
function written(fields) {
  return [
    fields.text("right.0", "A good answer, for your key", { lines: 2 }),
    textList(fields, "rubric", { title: "Rubric: does it say…", name: "Point", fewest: 1 }),
    fields.text("starter", "First words to offer", { example: "The Moon looks different because" }),
  ];
}

/** @param {Fields} fields */
function ownSky(fields) {
  const { sky: prompts } = fields.draft.opened;
  const facts = Object.entries(prompts).map(([fact, { label }]) => [fact, label]);
  /** @param {string} sky */
  const choose = (sky) =>
    fields.change((form) =>
      Object.assign(form, { sky, text: prompts[sky].text, hour: prompts[sky].hour }),
    );
  return [
    h(
      "div.pair",
      {},
      fields.menu("sky", "What it asks", facts, choose),
      fields.text("hour", "Hour, 0 to 23", { longest: 2 }),
    ),
    h(
      "p.soft",
      {},
      "Each student’s own {place}, {date} and {time} are filled in, and the answer is worked out.",
    ),
  ];
}
