// One question's written answers beside its rubric. A digit marks one and moves on to the next.

/** @import { Ask } from "./page.js" */
/** @import { Marking, MenuEntry, Screen, Writing } from "./payloads.js" */

import { h } from "../../core/dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/**
 * @param {Screen} screen
 * @param {Ask} ask
 * @param {(question: number) => void} open
 * @param {(message: string) => void} announce
 */
export function marking({ marking: current, written_questions: menu }, ask, open, announce) {
  if (!current) return h("p.nothing", {}, "There are no written answers to mark.");
  const start = current.writings.find(({ mark }) => mark === null) ?? current.writings[0];
  /** @type {(writing: Writing, mark: number | null) => void} */
  const give = ({ key, who }, mark) => {
    ask("mark", { key, mark }).then((done) => done && announce(`${who}: ${mark ?? "no mark"}.`));
  };
  return h(
    "div.marking",
    { key: current.number },
    rubric(current, menu, open),
    h(
      "ol.writings",
      { "aria-label": "Answers" },
      current.writings.map((writing) => card(writing, current.out_of, writing === start, give)),
    ),
  );
}

/**
 * @param {Marking} current
 * @param {MenuEntry[]} menu
 * @param {(question: number) => void} open
 */
function rubric(current, menu, open) {
  const { number, question, starter, rubric: points, example, out_of, writings } = current;
  const marked = writings.length - menu[number].to_mark;
  const options = menu.map(({ title, to_mark }, value) =>
    h("option", { value }, `${title} (${to_mark ? `${to_mark} to mark` : "done"})`),
  );
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => open(Number(target.value));
  return h(
    "div.guide",
    {},
    h("select", { "aria-label": "Question", value: number, onchange }, options),
    h(
      "div.guide-words",
      { tabindex: 0, role: "group", "aria-label": "Rubric" },
      h("h3", {}, question),
      starter && [h("p.eyebrow", {}, "Offered as a start"), h("p", {}, `${starter} …`)],
      points.length > 0 && [
        h("p.eyebrow", {}, "A mark for each point"),
        h(
          "ol",
          {},
          points.map((point) => h("li", {}, point)),
        ),
      ],
      example && [h("p.eyebrow", {}, "A good answer"), h("p", {}, example)],
    ),
    h(
      "label.row",
      {},
      h("progress.grow", { max: writings.length, value: marked }),
      `${marked} of ${writings.length} marked`,
    ),
    h("p.soft", {}, `Type 0 to ${Math.min(out_of, 9)} to mark and move on.`),
  );
}

/**
 * @param {Writing} writing
 * @param {number} outOf
 * @param {boolean} isStart
 * @param {(writing: Writing, mark: number | null) => void} give
 */
function card(writing, outOf, isStart, give) {
  const { who, text, note, mark, is_extra } = writing;
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function onkeydown(event) {
    const { key, currentTarget, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in STEPS) step(currentTarget, STEPS[key]);
    else if (key === "Backspace" || key === "Delete") give(writing, null);
    else if (/^\d$/.test(key) && !repeat) {
      give(writing, Number(key));
      if (Number(key) <= outOf) step(currentTarget, 1);
    } else return;
    event.preventDefault();
  }
  // A half mark, from a spreadsheet, gets a button too.
  const scale = [...new Set([...Array(outOf + 1).keys(), mark ?? 0])].sort((a, b) => a - b);
  const buttons = scale.map((each) =>
    h(
      "button",
      { "aria-pressed": each === mark, onclick: () => give(writing, each === mark ? null : each) },
      each,
    ),
  );
  return h(
    "li.writing",
    { class: mark !== null && "marked", tabindex: -1, "data-start": isStart && "", onkeydown },
    h(
      "div.grow",
      {},
      h(
        "b",
        {},
        h("bdi", {}, who),
        is_extra && h("span.extra", {}, " · extra"),
        note && h("span.rewritten", {}, note),
      ),
      h("p", { dir: "auto" }, text),
    ),
    h("div.scale", { role: "group", "aria-label": `Mark for ${who}` }, buttons),
  );
}

/**
 * At once, and not when Python replies, so that quick typing never marks one answer twice.
 * @param {HTMLElement} from
 * @param {number} way
 */
function step(from, way) {
  const next = way > 0 ? from.nextElementSibling : from.previousElementSibling;
  if (next instanceof HTMLElement) goTo(next);
}

/**
 * Scrolls only the list, where scrollIntoView would move the notebook too.
 * @param {HTMLElement} answer
 */
export function goTo(answer) {
  const list = /** @type {HTMLElement} */ (answer.parentElement);
  answer.focus({ preventScroll: true });
  list.scrollTop = answer.offsetTop - Math.max(6, (list.clientHeight - answer.offsetHeight) / 3);
}
