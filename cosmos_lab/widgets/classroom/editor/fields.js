// The editor's fields. Each names a path in its form, and shows Python's advice on that path.

/** @import { Content } from "../../core/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { OwnLesson } from "./payloads.js" */

import { h } from "../../core/dom.js";
import { choosePicture } from "./pictures.js";

/** @typedef {{ target: HTMLInputElement }} Edited */
/** @typedef {{ lines?: number, example?: string, longest?: number, isBare?: boolean }} Look */

export class Fields {
  /**
   * @param {Draft} draft
   * @param {(lesson: OwnLesson) => any} formIn finds the form in any copy of the lesson
   * @param {string} prefix before each path, in the names that Python gives to mistakes
   */
  constructor(draft, formIn, prefix = "") {
    this.draft = draft;
    this.formIn = formIn;
    this.prefix = prefix;
  }

  /** @param {string} path such as "wrong.1.feedback" */
  get(path, lesson = this.draft.lesson) {
    return path.split(".").reduce((part, name) => part?.[name], this.formIn(lesson));
  }

  /** @type {(alter: (form: any) => void, field?: string) => void} */
  change(alter, field) {
    this.draft.change((lesson) => alter(this.formIn(lesson)), field);
  }

  /** @type {(path: string, value: unknown, isTyped?: boolean) => void} */
  set(path, value, isTyped = false) {
    const names = path.split(".");
    this.change(
      (form) => {
        names.slice(0, -1).reduce((part, name) => part[name], form)[names[names.length - 1]] =
          value;
      },
      isTyped ? this.prefix + path : "",
    );
  }

  /** @type {(path: string, label: string, look?: Look, edit?: (text: string) => void) => Content} */
  text(
    path,
    label,
    { lines = 0, example, longest, isBare } = {},
    edit = (/** @type {string} */ it) => this.set(path, it, true),
  ) {
    const props = {
      value: this.get(path) ?? "",
      oninput: (/** @type {Edited} */ { target }) => edit(target.value),
      placeholder: example,
      maxlength: longest ?? this.draft.opened.limits.text,
      autocomplete: "off",
      dir: "auto",
    };
    return this.#labelled(
      path,
      label,
      lines ? h("textarea", { ...props, rows: lines }) : h("input", props),
      isBare,
    );
  }

  /** @type {(path: string, label: string, options: string[][], edit?: (value: string) => void) => Content} */
  menu(path, label, options, edit = (/** @type {string} */ it) => this.set(path, it)) {
    const onchange = (/** @type {Edited} */ { target }) => edit(target.value);
    const choices = options.map(([value, words]) => h("option", { value }, words));
    return this.#labelled(
      path,
      label,
      h("select", { value: String(this.get(path)), onchange }, choices),
    );
  }

  /** @type {(path: string, label: string) => Content} */
  tick(path, label) {
    const [checked, onchange] = [this.get(path), () => this.set(path, !this.get(path))];
    return h("label.row.tick", {}, h("input", { type: "checkbox", checked, onchange }), label);
  }

  /** @type {(path: string, remove: (form: any) => void) => Content} */
  picture(path, remove) {
    const { source } = this.get(path);
    const look = { lines: 2, longest: this.draft.opened.limits.description };
    return h(
      "div.listed",
      {},
      source.startsWith("data:") && h("img.thumbnail", { src: source, alt: "" }),
      this.text(`${path}.description`, "What the picture shows", look),
      removeButton("the picture", () => this.change(remove)),
    );
  }

  /** @param {(form: any, picture: { source: string, description: string }) => void} add */
  pictureAdder(add) {
    const { desk, opened } = this.draft;
    const onclick = async () => {
      const source = await choosePicture(opened.limits.picture, desk.warn);
      if (source) this.change((form) => add(form, { source, description: "" }));
    };
    return h("button.add", { onclick }, "+ Picture");
  }

  /** @type {(path: string, label: string, control: any, isBare?: boolean) => Content} */
  #labelled(path, label, control, isBare) {
    const name = this.prefix + path;
    const { checkedLesson } = this.draft;
    // Python looks only when she pauses, and until then would go on asking for what she is typing.
    const isJustFilled = checkedLesson && !this.get(path, checkedLesson) && this.get(path);
    const advice = isJustFilled ? undefined : this.draft.mistakeAt(name);
    const isWrong = Boolean(advice) && (this.draft.isFinishing || Boolean(this.get(path)));
    const described = { "aria-invalid": isWrong, "aria-describedby": advice && `advice-${name}` };
    Object.assign(control.props, { name, "aria-label": label, ...described });
    return h(
      "label.entry-field",
      {},
      !isBare && h("b", {}, label),
      control,
      advice && h("span.advice", { id: `advice-${name}`, class: isWrong && "wrong" }, advice),
    );
  }
}

/** @type {(what: string, onclick: () => void) => Content} */
export const removeButton = (what, onclick) =>
  h("button.remove", { onclick, "aria-label": `Remove ${what}`, title: "Remove" }, "×");

export const MARKS_HELP = h(
  "p.soft",
  {},
  "Write **bold**, *italic*, a list with 1. or -, and mathematics as $P^2=a^3$ or $\\frac{1}{2}$.",
);
