// What the page around a widget offers. Nothing outside this folder knows which page it is.

/** @import { AnyModel } from "@anywidget/types" */
/** @import { Store } from "../storage.js" */
/** @import { NoCodePage } from "./page.js" */

import { appHost } from "./app.js";
import { jupyterLabHost } from "./jupyterlab.js";
import { jupyterLiteHost } from "./jupyterlite.js";
import { siteHost } from "./site.js";

/** @typedef {"alive" | "ended" | "offline"} State of a widget's Python; offline if its server is silent */

/**
 * @typedef {object} Host one for all the widgets of a notebook
 * @property {(model: AnyModel) => State} stateOf as far as is known without asking
 * @property {(model: AnyModel) => Promise<State>} diagnose after asking the server
 * @property {(key: string, slot: string) => Store | null} storeFor what outlasts a new kernel
 * @property {() => boolean} savesNotebook whether those stores are in a notebook that gets saved
 * @property {boolean} keepsBrowserStorage whether `localStorage` will be there another day
 * @property {boolean} reloadEndsKernel
 * @property {boolean} isOnePage whether all the cards surely share a page, as in Colab they do not
 * @property {(() => Promise<boolean>) | null} restart run every cell again; false if it cannot now
 * @property {boolean} isRestarting
 * @property {(() => void) | null} endPython at once, whatever it is doing
 * @property {NoCodePage | null} page if there is no code in sight
 * @property {string | null} serverRoot the address of the user's own Jupyter server
 * @property {string} howToRestart for a student to do
 * @property {() => boolean} isClosed
 * @property {() => void} saveNow
 * @property {(el: HTMLElement, gone: AbortSignal) => void} returnToTop once every cell has run
 * @property {Record<symbol, any>} shared for what must outlast a kernel, and its modules
 */

const HOST = Symbol.for("cosmos-lab-host");

/**
 * @param {AnyModel} model
 * @returns {Host}
 */
export function hostOf(model) {
  /** @type {any} */
  const manager = model.widget_manager;
  manager[HOST] ??= {
    ...plainHost(),
    ...(siteHost(manager) ??
      jupyterLiteHost(manager) ??
      jupyterLabHost(manager) ??
      appHost(manager)),
  };
  return manager[HOST];
}

/**
 * Colab, VS Code and any other, where nothing is known to be kept and the kernel cannot be seen.
 * @returns {Host}
 */
function plainHost() {
  return {
    stateOf: () => "alive",
    diagnose: async () => "alive",
    storeFor: () => null,
    savesNotebook: () => false,
    keepsBrowserStorage: false,
    reloadEndsKernel: false,
    isOnePage: false,
    restart: null,
    isRestarting: false,
    endPython: null,
    page: null,
    serverRoot: null,
    howToRestart: "run all the cells again",
    isClosed: () => false,
    saveNow() {},
    returnToTop() {},
    shared: {},
  };
}
