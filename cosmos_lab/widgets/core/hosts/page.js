// The pages with no code, in Voilà and on the static site. notebook.js, in app/, is the other end.

/** @import { Remedy } from "../rpc.js" */
/** @import { Host } from "./host.js" */

import { tabStore } from "../storage.js";

/**
 * @typedef {object} Progress a student's work, for the page's bar
 * @property {string} names empty until the work is signed
 * @property {number} answered
 * @property {number} asked not counting extras
 * @property {string} saved in a few words
 * @property {string} savedInFull
 * @property {boolean} isDue whether all that is left is to hand it in
 * @property {string | null} trouble
 * @property {Remedy[]} remedies for the trouble
 * @property {Offer | null} offer
 * @property {() => void} download
 * @property {LiveClass | null} liveClass
 */

/**
 * @typedef {object} LiveClass for a student who is signed in to one
 * @property {string} sent whether the work has arrived, in a few words
 * @property {Remedy | null} help which raises or lowers their hand, once they are in
 * @property {boolean} isHandUp
 * @property {string | null} notice
 * @property {Remedy[]} choices for the notice
 * @property {number} lastStep the last that the teacher has opened, or 0 for all
 */

/** @typedef {{ names: string, take: () => void, decline: () => void }} Offer of work left here */

/**
 * @typedef {object} EarlyEntry what was typed before Python had started
 * @property {string} name
 * @property {string} town
 * @property {boolean} hasBegun whether Begin was pressed
 * @property {{ input: number, start: number | null, end: number | null }} [caret]
 */

/**
 * @typedef {object} NoCodePage
 * @property {boolean} hasSteps
 * @property {() => number} step the one that shows, from 1
 * @property {(step: number) => void} goToStep
 * @property {(progress: Progress) => void} showProgress
 * @property {() => EarlyEntry | null} takeEarlyEntry
 */

/**
 * Each load of such a page has a Python of its own.
 * @param {() => Promise<boolean>} canReload if not, a reload would take away the page with the work
 * @returns {Partial<Host>}
 */
export function pageHost(canReload) {
  /** @type {NoCodePage | null} none in a template of someone's own */
  const page = Reflect.get(globalThis, Symbol.for("cosmos-lab-page")) ?? null;
  return {
    page,
    storeFor: (key, slot) => tabStore(`${key}/${slot}`),
    keepsBrowserStorage: true,
    isOnePage: true,
    reloadEndsKernel: true,
    howToRestart: "reload the page",
    /** @this {Host} */
    async restart() {
      if (!(await canReload())) return false;
      this.isRestarting = true;
      location.reload();
      return true;
    },
  };
}
