// JupyterLab and Notebook 7, whose internals let a widget write to its notebook and save it.

/** @import { Host } from "./host.js" */

import { outermost } from "../dom.js";
import { kernelWatch, serverStatus } from "./kernel.js";

const SAVE_AFTER_MS = 1000;

/** @returns {{ runAll(context: any): boolean, isLite: boolean } | undefined} ours, if installed */
export const labExtension = () => Reflect.get(globalThis, Symbol.for("cosmos-lab-extension"));

/**
 * @param {any} manager
 * @param {typeof serverStatus} statusOf
 * @returns {Partial<Host> | null}
 */
export function jupyterLabHost(manager, statusOf = serverStatus) {
  const { context } = manager;
  // VS Code gives widgets a context too, with no file behind it.
  if (!context?.contentsModel || !context.model?.setMetadata) return null;
  const kernel = () => (context.isDisposed ? null : context.sessionContext.session?.kernel);
  const { serverSettings } = context.sessionContext.sessionManager;
  const isServed = async () => (await statusOf(serverSettings, "api")) === 200;
  const saver = saverFor(context, async () =>
    kernel() ? kernel().connectionStatus === "connected" : isServed(),
  );
  const extension = labExtension();
  return {
    ...kernelWatch(kernel, statusOf),
    storeFor: (key, slot) => ({
      read: () => context.model.getMetadata(key)?.[slot],
      write(value) {
        if (context.isDisposed) return false;
        const { [slot]: _, ...others } = context.model.getMetadata(key) ?? {};
        context.model.setMetadata(key, value === undefined ? others : { ...others, [slot]: value });
        saver.soon();
        return true;
      },
    }),
    savesNotebook: () => Boolean(context.contentsModel?.writable) && !saver.hasFailed(),
    keepsBrowserStorage: true,
    isOnePage: true,
    serverRoot: serverSettings.baseUrl,
    restart: extension ? async () => (await isServed()) && extension.runAll(context) : null,
    howToRestart: extension
      ? "press Start the lesson, in the bar above"
      : "choose Run All Cells in the Run menu, twice if only one cell runs",
    isClosed: () => context.isDisposed,
    saveNow: saver.now,
    returnToTop(el, gone) {
      const isBusy = () => kernel()?.status === "busy";
      // Saved, or a reload would look for the widgets of an earlier run.
      afterRunAll(el, isBusy, gone).then(saver.soon);
    },
  };
}

/**
 * Two saves at once make JupyterLab ask whether the file has changed, so all take turns: ours,
 * its own and the student's. Saving to a server that has gone would bring up error after error.
 * @param {any} context
 * @param {() => Promise<boolean>} canSave
 */
function saverFor(context, canSave) {
  const save = context.save.bind(context);
  let [queue, timer, isDue, isSaving, hasFailed] = [Promise.resolve(), 0, false, false, false];
  /** @param {() => Promise<any>} job The notebook may be closed while it waits. */
  function inTurn(job) {
    queue = queue.catch(() => {}).then(() => (context.isDisposed ? undefined : job()));
    return queue;
  }
  context.save = (/** @type {unknown[]} */ ...options) => inTurn(() => save(...options));

  /** Where another tab has saved this notebook since, the work is left to the browser's copy. */
  async function saveUnlessOvertaken() {
    const asked = { content: false, hash: true };
    const onDisk = await context._manager?.contents.get(context.path, asked).catch(() => null);
    const own = context.contentsModel?.hash;
    if (context.isDisposed || (own && onDisk?.hash && own !== onDisk.hash)) throw new Error();
    await save();
  }
  const saveQuietly = () =>
    navigator.locks?.request("cosmos-lab-saving", saveUnlessOvertaken) ?? saveUnlessOvertaken();

  function soon() {
    isDue = true;
    clearTimeout(timer);
    timer = setTimeout(now, SAVE_AFTER_MS);
  }

  async function now() {
    if (!isDue || isSaving || context.isDisposed || !context.contentsModel?.writable) return;
    isSaving = true;
    if ((await canSave()) && !context.isDisposed) {
      isDue = false;
      hasFailed = await inTurn(saveQuietly).then(
        () => false,
        () => true, // if the save itself failed, JupyterLab says why
      );
    }
    isSaving = false;
    if (isDue) soon();
  }

  return { soon, now, hasFailed: () => hasFailed };
}

/**
 * Run All leaves the page and the keyboard at the last cell. Once it has finished, bring both back
 * to `el`, unless the student has taken over.
 * @param {HTMLElement} el
 * @param {() => boolean} isBusy
 * @param {AbortSignal} gone
 */
async function afterRunAll(el, isBusy, gone) {
  const leaving = new AbortController();
  const signal = AbortSignal.any([gone, leaving.signal]);
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, () => leaving.abort(), { signal, capture: true, passive: true });
  }
  for (let quietChecks = 0; quietChecks < 8 && !gone.aborted; ) {
    await new Promise((done) => setTimeout(done, 150));
    quietChecks = isBusy() ? 0 : quietChecks + 1;
    const page = outermost(el).closest(".jp-WindowedPanel-outer");
    if (quietChecks >= 2 && page && !signal.aborted) {
      page.scrollTo(0, 0);
      if (document.activeElement?.matches(".jp-Cell")) el.focus({ preventScroll: true });
    }
  }
  leaving.abort();
}
