// A name input for each student at this computer.

/** @import { WorkStore } from "./work-store.js" */

import { h } from "../../core/dom.js";
import { NAMES_DRAFT } from "./work.js";

/** @typedef {{ names: string[], edit: (names: string[]) => void }} NameEntry */

/**
 * The names of unsigned work, which are kept as they are typed.
 * @param {WorkStore} workStore
 * @returns {NameEntry}
 */
export function draftedNames(workStore) {
  const names = [workStore.work.drafts[NAMES_DRAFT] ?? []].flat();
  return {
    names: names.length ? names : [""],
    edit: (typed) => workStore.draft(NAMES_DRAFT, typed),
  };
}

/**
 * @param {WorkStore} workStore
 * @param {NameEntry} entry
 */
export function nameInputs(workStore, { names, edit }) {
  const { most_names, longest_name } = workStore.screen;
  const roster = workStore.classLink.about?.roster ?? [];
  /** @param {{ target: HTMLElement }} event */
  function add({ target }) {
    const inputs = target.closest(".names");
    edit([...names, ""]);
    inputs?.querySelectorAll("input")[names.length]?.focus();
  }
  const inputs = names.map((name, at) => {
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      edit(names.with(at, target.value));
    const input = h(
      "label.labelled-input",
      {},
      at ? `Partner ${at}` : "Your full name",
      h("input", {
        value: name,
        oninput,
        maxlength: longest_name,
        autocomplete: "off",
        "data-start": "",
      }),
    );
    const picker = h(
      "select.roster",
      {
        value: roster.includes(name) ? name : "",
        onchange: oninput,
        "aria-label": at ? `Pick partner ${at}` : "Pick your name",
      },
      h("option", { value: "" }, "Or pick from the class list"),
      roster.map((each) => h("option", { value: each, translate: "no" }, each)),
    );
    return [input, roster.length > 0 && picker];
  });
  return h(
    "div.names",
    {},
    inputs,
    names.length < most_names &&
      h("button.add", { type: "button", onclick: add }, "+ Add a partner"),
  );
}
