// One question, for the teacher's eyes: the spread, the wrong ideas, and written answers to pick.

/** @import { Content } from "../../widgets/core/dom.js" */
/** @import { ClassApp, Part } from "./page.js" */
/** @import { Idea, QuestionScreen } from "./payloads.js" */

import { h } from "../../widgets/core/dom.js";
import { button } from "./controls.js";
import { plotTable, skyPlot } from "./sky-plot.js";
import { bars, beforeAndAfter, shareRight } from "./spread.js";

/** @type {Part} */
export function questionPanel(app) {
  const { question } = app.live.latest;
  if (!question) return null;
  const { label, text, is_prediction, answered, plot, solution, writings, bars: spread } = question;
  const tally = [`${answered} of ${app.rows.length} answered`, shareRight(question)];
  return h(
    "div.panel",
    { key: question.id, role: "group", "aria-label": label, tabindex: 0 },
    h(
      "p.row",
      {},
      h("span.eyebrow.grow", {}, label, is_prediction && " · a prediction"),
      h("span.soft", {}, tally.filter(Boolean).join(" · ")),
      turnButtons(app),
    ),
    h("h2", {}, text),
    beforeAndAfter(question, question.after),
    bars(question, true),
    !writings &&
      solution &&
      !spread.some((bar) => bar.is_right) &&
      h("p", {}, `Answer: ${solution}`),
    plot && [skyPlot(app, plot, { showsKey: true, width: 520 }), plotTable(app, plot)],
    question.ideas.map(idea),
    written(app, question),
  );
}

/** @type {Part} */
export function turnButtons({ lesson, view, change }) {
  const ids = lesson?.columns.map(({ id }) => id) ?? [];
  /** @type {(by: number, sign: string, label: string) => Content} */
  function turn(by, sign, label) {
    const question = ids[ids.indexOf(view.question) + by];
    const props = {
      "aria-label": label,
      "aria-disabled": !question,
      "data-repeats": "",
      class: "turn",
    };
    return button(sign, () => question && change({ question }), props);
  }
  return [turn(-1, "‹", "Previous question"), turn(1, "›", "Next question")];
}

/** @param {Idea} idea */
function idea({ belief, remedy, shown_by, kept_by }) {
  const still = kept_by < shown_by && ` (${kept_by} still, at their last try)`;
  return h(
    "div.idea",
    {},
    h(
      "p",
      {},
      h("b", {}, `${shown_by} ${shown_by === 1 ? "thinks" : "think"}`),
      still,
      `: ${belief}`,
    ),
    remedy && h("p", {}, h("b", {}, "Try: "), remedy),
  );
}

/** @type {(app: ClassApp, question: QuestionScreen) => Content} */
function written({ view, nameOf, change }, { id, writings, rubric }) {
  if (!writings) return null;
  const rows = writings.map(({ student, text, is_sent }) => {
    const others = view.picks.filter((pick) => pick.question !== id || pick.student !== student);
    const isPicked = others.length < view.picks.length;
    const picks = isPicked ? others : [...others, { question: id, student, text }];
    return h(
      "li",
      { class: isPicked && "picked" },
      h(
        "p.row",
        {},
        h(
          "b.grow.one-line",
          {},
          h("bdi", {}, nameOf(student)),
          !is_sent && h("span.soft", {}, " still writing"),
        ),
        button(isPicked ? "Picked" : "Pick to show", () => change({ picks }), {
          "aria-pressed": isPicked,
        }),
      ),
      h("p.typed", { dir: "auto" }, text),
    );
  });
  return [
    rubric.length > 0 && h("p.soft", {}, `A good answer says: ${rubric.join("; ")}.`),
    h("ul.writings", { "aria-label": "Written answers" }, rows),
  ];
}
