// Where and when: the controls that every view of the sky has.

/** @import { Controller } from "./page.js" */
/** @import { PlaceHeading } from "./payloads.js" */
/** @import { Content, Props } from "../core/dom.js" */

import { h, memoizeLast } from "../core/dom.js";

/** @typedef {Pick<Controller, "typed" | "draw" | "ask">} Asker */
/** @typedef {{ target: HTMLInputElement }} Typed */

/**
 * @param {Asker} controller
 * @param {PlaceHeading} where
 */
export function placeControls(controller, where) {
  /** @param {string} text */
  const goTo = (text) => controller.ask("place", { where: text });
  return h(
    "div.where",
    {},
    field(controller, "Your town", where.place, goTo, h("button.primary", {}, "Show")),
    found(where, goTo),
  );
}

/**
 * What a place turned out to be, and the others of its name.
 * @param {PlaceHeading} where
 * @param {(text: string) => void} goTo
 */
export function found({ details, note, namesakes }, goTo) {
  const others = h(
    "select.namesakes",
    {
      key: namesakes.join(),
      "aria-label": "Other places of this name",
      onchange: (/** @type {Typed} */ event) => goTo(event.target.value),
    },
    h("option", { hidden: true }, "Not this one?"),
    namesakes.map((name) => h("option", {}, name)),
  );
  const unbroken = details.replaceAll("° ", "°\u00a0");
  return h(
    "div.row.found",
    {},
    h("p.soft.grow", {}, note ? `${unbroken}. ${note}` : unbroken),
    namesakes.length > 0 && others,
  );
}

/**
 * @param {Controller} controller
 * @param {string} date
 * @param {"night" | "day"} unit
 */
export function dateControls(controller, date, unit) {
  const label = unit === "night" ? "Night of" : "Date";
  return field(controller, label, date, (text) => controller.ask("date", { text }), [
    arrow(-1, `The ${unit} before`, () => controller.ask("step", { days: -1 })),
    arrow(1, `The ${unit} after`, () => controller.ask("step", { days: 1 })),
  ]);
}

/** @type {(way: number, label: string, onclick: () => void) => Content} */
export const arrow = (way, label, onclick) =>
  h("button.step", {
    type: "button",
    class: way < 0 ? "back" : "forward",
    "aria-label": label,
    title: label,
    "data-repeats": "",
    onclick,
  });

/**
 * A field that shows what Python settled on, except while it holds something newly typed.
 * @param {Asker} controller
 * @param {string} label
 * @param {string} settled
 * @param {(text: string) => void} send
 * @param {Content} buttons
 * @param {Props} props more attributes for the field
 */
export function field(controller, label, settled, send, buttons, props = {}) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (label in controller.typed) send(controller.typed[label]);
  };
  const input = h("input.grow", {
    value: controller.typed[label] ?? settled,
    autocomplete: "off",
    spellcheck: "false",
    class: label in controller.typed && "unsettled",
    onchange: onsubmit,
    onfocus: (/** @type {Typed} */ event) => event.target.select(),
    oninput(/** @type {Typed} */ event) {
      controller.typed[label] = event.target.value;
      controller.draw();
    },
    ...props,
  });
  return h(
    "form.row.field",
    { onsubmit },
    h("label.row.grow", {}, h("b", {}, label), input),
    buttons,
  );
}

/** Names for a field to offer as they are typed. Its `list` takes the id of what this gives. */
export function suggestions() {
  const id = `cosmos-names-${Math.random().toString(36).slice(2)}`;
  return memoizeLast((/** @type {string[]} */ names) =>
    h(
      "datalist",
      { id },
      names.map((name) => h("option", {}, name)),
    ),
  );
}

/**
 * A real slider, to lie unseen over a picture, so that keys, touch and screen readers all work.
 * @param {string} label
 * @param {{ max: number, step: number, value: number, text: string }} scale
 * @param {(value: number) => void} slide
 */
export function overlaidSlider(label, { max, step, value, text }, slide) {
  return h("input.overlaid", {
    type: "range",
    max,
    step,
    value,
    "aria-label": label,
    "aria-valuetext": text,
    oninput: (/** @type {Typed} */ event) => slide(event.target.valueAsNumber),
  });
}
