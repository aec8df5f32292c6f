// Everywhere that the page keeps one lesson's work: the notebook, the browser, and its own memory.

/** @import { Host } from "../../core/hosts/host.js" */
/** @import { Work } from "./page.js" */

import { tabStore } from "../../core/storage.js";
import { backUp, backups, canBackUp, forget, isWork, keyOf } from "./backups.js";
import { isBegun, isBlank, isSameWork, shareAName } from "./work.js";

const [WORK_KEY, SET_ASIDE_KEY] = ["cosmos_lab_work", "cosmos_lab_set_aside"];

export class Archive {
  #host;
  #lesson;
  #notebook;
  #notebookAside;
  #acrossRestart;
  #held;
  /** @type {Work[]} of those who used this page before */
  #setAside;
  #isInBrowser = canBackUp();

  /** @type {string | null} why the notebook's own work would not open, so is left untouched */
  unopened = null;

  /**
   * @param {Host} host
   * @param {string} lesson
   */
  constructor(host, lesson) {
    this.#host = host;
    this.#lesson = lesson;
    // A page that is reloaded may have a new student at it, so there work is only offered.
    const inNotebook = (/** @type {string} */ key) =>
      host.reloadEndsKernel ? null : host.storeFor(key, lesson);
    this.#notebook = inNotebook(WORK_KEY);
    this.#notebookAside = inNotebook(SET_ASIDE_KEY);
    this.#setAside = [this.#notebookAside?.read() ?? []].flat().filter(isWork);
    this.#acrossRestart = tabStore(`restart/${lesson}`);
    this.#held = tabStore(`held/${lesson}`);
    /** @type {string | undefined} the id of the work that this tab had before it was reloaded */
    this.lastHeld = this.#held.read();
  }

  /** @returns {"notebook" | "browser" | null} the most lasting place that has the work */
  get place() {
    if (this.#notebook && this.#host.savesNotebook() && !this.unopened) return "notebook";
    return this.#isInBrowser && this.#host.keepsBrowserStorage ? "browser" : null;
  }

  /** @returns {unknown} the work that this page starts with, if any */
  takeOpening() {
    const carried = this.#acrossRestart.read();
    this.#acrossRestart.write(undefined);
    return this.#notebook?.read() ?? carried;
  }

  /** @param {Work} work */
  store(work) {
    if (!this.unopened && (!isBlank(work) || this.#notebook?.read())) this.#notebook?.write(work);
    if (isBlank(work)) return;
    this.#isInBrowser = backUp(work);
    this.#held.write(work.id);
  }

  /**
   * For the page that replaces this one, when the student has asked to bring the lesson back.
   * @param {Work} work
   */
  carryOver(work) {
    return this.#acrossRestart.write(work);
  }

  /** @param {Work} work which is being put down */
  setAside(work) {
    if (!isBlank(work)) backUp(work);
    if (isBegun(work)) this.#keepAside([work, ...this.#setAside]);
  }

  /** @returns {{ work: Work, drop: () => void }[]} every copy but this tab's own of `current` */
  copies(/** @type {Work} */ current) {
    const inBrowser = backups(this.#lesson)
      .filter(({ key }) => key !== keyOf(current))
      .map((backup) => ({ work: backup.work, drop: () => forget(backup) }));
    const aside = this.#setAside.map((work) => ({
      work,
      drop: () => this.#keepAside(this.#setAside.filter((other) => other !== work)),
    }));
    return [...inBrowser, ...aside];
  }

  /**
   * The latest copy of each piece of work that is not `current`, the latest first.
   * @param {Work} current
   */
  offers(current) {
    // A notebook that was handed out with work in it gives its id to everyone who signs it.
    const isSame = (/** @type {Work} */ one, /** @type {Work} */ other) =>
      isSameWork(one, other) && (!other.names.length || shareAName(one.names, other.names));
    return this.copies(current)
      .map(({ work }) => work)
      .sort((one, other) => other.changed.localeCompare(one.changed))
      .filter((work, at, all) => ![current, ...all.slice(0, at)].some((it) => isSame(it, work)));
  }

  /**
   * @param {Work} offer every copy of which is deleted
   * @param {Work} current
   */
  delete(offer, current) {
    for (const { work, drop } of this.copies(current)) {
      if (isSameWork(work, offer) && String(work.names) === String(offer.names)) drop();
    }
  }

  /** @param {Work[]} works */
  #keepAside(works) {
    this.#setAside = works;
    this.#notebookAside?.write(works.length ? works : undefined);
  }
}
