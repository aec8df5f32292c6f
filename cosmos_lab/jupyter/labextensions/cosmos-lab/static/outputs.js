// ipywidgets waits two seconds for an output's model, and then shows "model not found" for good.
// anywidget waits two seconds for its script, and then drops its messages for good. Our outputs
// wait for as long as it takes, and say what they are waiting for.

const CHECK_MS = 100;
// The first release did not mark its outputs. Each of them ends with these words.
const FIRST_RELEASE = "open the notebook in JupyterLab and choose Run, then Run All Cells.";

const NOTICE_STYLE = `display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center;
  justify-content: center; box-sizing: border-box; max-width: 1100px; min-height: 72px; margin: 0;
  padding: 12px; border: 1px dashed #848cab; border-radius: 14px;
  color: var(--jp-ui-font-color1); font: 15px var(--jp-ui-font-family)`;
const BUTTON_STYLE = `padding: 8px 18px; border: 0; border-radius: 8px; background: #3346c8;
  color: #fff; font: inherit; font-weight: 700; cursor: pointer`;

/**
 * @param {any} renderer ipywidgets' own, for one output
 * @param {{ runAll(context: any): void, isLite: boolean }} extension
 */
export function renderPatiently(renderer, { runAll, isLite }) {
  const render = renderer.renderModel.bind(renderer);
  renderer.renderModel = async (/** @type {any} */ output) => {
    const id = output.data[renderer.mimeType].model_id;
    if (!id || !isOurs(output) || !renderer._manager) return render(output);
    const notice = new Notice();
    renderer.node.replaceChildren(notice.node);
    const manager = await renderer._manager.promise;
    while (!manager.has_model(id)) {
      if (renderer.isDisposed) return;
      // A new kernel in JupyterLite never answers when it is asked for its widgets.
      const isAbsent = isLite || hasRestored(manager);
      if (isAbsent && manager.context) notice.askToStart(() => runAll(manager.context));
      else notice.sayLoading();
      await new Promise((done) => setTimeout(done, CHECK_MS));
    }
    if (renderer.isDisposed) return;
    await render(output);
    notice.showUntilDrawn(renderer.node);
  };
}

/**
 * Whether the kernel has been asked for its widgets.
 * @param {any} manager
 */
function hasRestored(manager) {
  return manager.restoredStatus && !manager._kernelRestoreInProgress;
}

/** @param {any} output */
function isOurs({ metadata, data }) {
  return metadata?.["cosmos-lab"] || String(data["text/plain"]).endsWith(FIRST_RELEASE);
}

/**
 * A widget can be sent messages long before any output shows one.
 * @param {any} renderer a spare one of ipywidgets', which is the only way to its manager
 */
export function listenFromTheStart(renderer) {
  renderer._manager?.promise.then(hearEveryMessage);
  renderer.dispose();
}

/** @type {WeakSet<object>} */
const hearing = new WeakSet();

/**
 * Our widgets read their state when they start, so messages need not wait for their scripts.
 * @param {any} manager
 */
function hearEveryMessage(manager) {
  if (hearing.has(manager)) return;
  hearing.add(manager);
  /** @param {any} model */
  function listenDirectly(model) {
    if (!model.has("_front_end") || !model.comm) return;
    model._handle_comm_msg({ content: { data: {} } }).catch(() => {}); // no longer of any matter
    const ipywidgets = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model._handle_comm_msg = ipywidgets._handle_comm_msg.bind(model);
    model.comm.on_msg(model._handle_comm_msg);
  }
  const register = manager.register_model.bind(manager);
  manager.register_model = (/** @type {string} */ id, /** @type {Promise<any>} */ model) => {
    register(id, model);
    model.then(listenDirectly);
  };
  for (const model of Object.values(manager._models)) model.then(listenDirectly);
}

/** What stands in an output until its widget does. */
class Notice {
  node = Object.assign(document.createElement("p"), { role: "status", style: NOTICE_STYLE });

  constructor() {
    this.sayLoading();
  }

  sayLoading() {
    if (this.node.textContent !== "Loading…") this.node.textContent = "Loading…";
  }

  /** @param {() => void} onclick */
  askToStart(onclick) {
    if (this.node.querySelector("button")) return;
    const button = Object.assign(document.createElement("button"), {
      style: BUTTON_STYLE,
      onclick,
    });
    button.textContent = "Start";
    this.node.replaceChildren("Press Start to bring this back.", button);
  }

  /** @param {HTMLElement} output */
  showUntilDrawn(output) {
    const view = output.firstElementChild;
    if (!view || view.hasChildNodes()) return;
    this.sayLoading();
    output.append(this.node);
    const observer = new MutationObserver(() => {
      observer.disconnect();
      this.node.remove();
    });
    observer.observe(view, { childList: true });
  }
}
