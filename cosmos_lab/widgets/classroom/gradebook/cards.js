// An answer with its mark and comment. A digit marks it and moves on, and a letter reuses a comment.

/** @import { Content } from "../../core/dom.js" */
/** @import { Book } from "./page.js" */
/** @import { Card } from "./payloads.js" */

import { h } from "../../core/dom.js";
import * as unsentComment from "./unsent-comment.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LONGEST_SCALE = 6;

/**
 * @param {Book} book
 * @param {Card} card
 * @param {string[]} comments to reuse
 * @param {{ isStart?: boolean, isWhole?: boolean, more?: Content }} options
 */
export function answerCard(book, card, comments, { isStart, isWhole, more } = {}) {
  const { keys, title, note, question, text, mark, out_of, alike } = card;
  /** @param {number | null} given */
  async function give(given) {
    const isAutomatic = !isWhole && given === card.automatic;
    const isDone = await book.ask("mark", { keys, mark: isAutomatic ? null : given });
    if (isDone) book.announce(`${title}: ${given ?? "no mark"}.`);
    return isDone;
  }

  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function onkeydown(event) {
    const { key, target, currentTarget, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const reused = key.length === 1 && comments[LETTERS.indexOf(key.toUpperCase())];
    if (target instanceof HTMLInputElement) {
      if (key !== "Enter") return;
      currentTarget.focus({ preventScroll: true }); // which sends what was typed
    } else if (key in STEPS) step(currentTarget, STEPS[key]);
    else if (key === "Backspace" || key === "Delete") give(null);
    else if (key === "Enter" && target === currentTarget) commentBoxIn(currentTarget).focus();
    else if (reused) comment(book, card, reused);
    else if (/^\d$/.test(key) && !repeat && !isWhole) {
      give(Number(key));
      if (Number(key) <= out_of) step(currentTarget, 1);
    } else return;
    event.preventDefault();
  }

  const remember = () => {
    book.local.lastCard = keys[0];
  };
  return h(
    "li.writing",
    {
      key: keys[0],
      class: (mark !== null || isWhole) && "marked",
      tabindex: isStart ? 0 : -1,
      "data-start": isStart && "",
      onkeydown,
      onkeyup: remember,
      onclick: remember,
    },
    h(
      "div.answer",
      {},
      h("b", {}, h("bdi", {}, title), note && h("span.note", {}, ` · ${note}`)),
      question && h("p.soft", {}, question),
      text && h("p", { dir: "auto" }, text),
      card.code && h("pre", {}, card.code),
      question && card.rubric.map((point, at) => h("p.soft", {}, `✓${at + 1} ${point}`)),
    ),
    h(
      "div.scale",
      { role: "group", "aria-label": `Mark for ${title}` },
      isWhole || out_of > LONGEST_SCALE ? markBox(card, give) : scale(card, give),
    ),
    h(
      "div.remarks",
      {},
      commentBox(book, card),
      card.rubric.length > 1 && ticks(book, card),
      alike.length > 0 &&
        h(
          "button",
          { onclick: () => book.ask("mark", { keys: alike, mark }) },
          `Same for ${alike.length} alike`,
        ),
      more,
    ),
  );
}

/**
 * The comments that have been made, each with the key that makes it again.
 * @param {Book} book
 * @param {Card[]} cards
 * @param {string[]} comments
 */
export function commentBank(book, cards, comments) {
  /** @param {string} text */
  function reuse(text) {
    const card = cards.find(({ keys }) => keys[0] === book.local.lastCard);
    if (card) comment(book, card, text);
    else book.warn("Press an answer first, and then the comment that it should have.");
  }
  /** @param {MouseEvent} event */
  const onmousedown = (event) => event.preventDefault(); // the answer keeps the keyboard
  const buttons = comments.map((text, at) =>
    h(
      "button",
      { title: text, onclick: () => reuse(text), onmousedown },
      h("kbd", {}, LETTERS[at]),
      h("span.one-line", {}, text),
    ),
  );
  return (
    comments.length > 0 && h("div.bank", {}, h("span.soft", {}, "Type a letter to reuse:"), buttons)
  );
}

/**
 * @param {Book} book
 * @param {Card} card
 * @param {string} text
 */
async function comment({ ask, announce }, { keys, title }, text) {
  if (await ask("comment", { keys, text })) announce(`${title}: ${text || "no comment"}`);
}

/**
 * @param {Book} book
 * @param {Card} card
 */
function commentBox(book, card) {
  const { keys, title } = card;
  const value = card.comment.replaceAll("\n", " ");
  /** @param {{ target: HTMLInputElement }} event */
  function oninput({ target }) {
    unsentComment.keep(keys, target.value);
    unsentComment.forget(keys, value); // if it is back as it was, no change will be sent
  }
  /** @param {{ target: HTMLInputElement }} event */
  async function onchange({ target: { value: text } }) {
    await comment(book, card, text);
    unsentComment.forget(keys, text);
  }
  return h("input.comment", {
    "aria-label": `Comment for ${title}`,
    placeholder: "Comment",
    maxlength: book.screen.limits.comment,
    dir: "auto",
    value,
    oninput,
    onchange,
  });
}

/** @param {HTMLElement} card */
const commentBoxIn = (card) => /** @type {HTMLElement} */ (card.querySelector(".comment"));

/**
 * @param {Card} card
 * @param {(mark: number | null) => unknown} give
 */
function scale({ mark, automatic, out_of }, give) {
  // A half mark gets a button where a second try earns one, or a spreadsheet has given one.
  const halves = [automatic === null ? 0 : out_of / 2, mark ?? 0];
  const marks = [...new Set([...Array(out_of + 1).keys(), ...halves])].sort((a, b) => a - b);
  return marks.map((each) =>
    h(
      "button",
      { "aria-pressed": each === mark, onclick: () => give(each === mark ? null : each) },
      each === 0.5 ? "½" : each,
    ),
  );
}

/**
 * @param {Card} card
 * @param {(mark: number | null) => Promise<boolean>} give
 */
function markBox({ title, mark, automatic, out_of }, give) {
  /** @param {{ target: HTMLInputElement }} event */
  async function onchange({ target }) {
    const isDone = await give(target.value === "" ? null : Number(target.value));
    if (!isDone) target.value = String(mark ?? "");
  }
  const limits = { type: "number", min: 0, max: out_of, step: "any" };
  const shown = { value: mark ?? "", placeholder: automatic };
  return [
    h("input", { ...limits, ...shown, "aria-label": `Mark for ${title}`, onchange }),
    h("span.soft", {}, `of ${out_of}`),
  ];
}

/**
 * @param {Book} book
 * @param {Card} card
 */
function ticks({ ask }, { keys, title, rubric, points_met }) {
  const buttons = rubric.map((point, at) =>
    h(
      "button",
      {
        title: point,
        "aria-label": `Point ${at + 1}`,
        "aria-pressed": Boolean(points_met?.includes(at + 1)),
        onclick: () => ask("tick", { keys, point: at + 1 }),
      },
      `✓${at + 1}`,
    ),
  );
  return h("div.ticks", { role: "group", "aria-label": `Points met by ${title}` }, buttons);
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
