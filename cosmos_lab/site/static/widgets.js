// ipywidgets' own manager, joined to the worker in place of a Jupyter kernel.

/** @import { Output } from "./outputs.js" */

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

/** @param {string} src */
const loadScript = (src) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

/**
 * @param {string} folder that has the manager's scripts, which are AMD modules
 * @returns {Promise<any>}
 */
export async function loadManager(folder) {
  await loadScript(`${folder}require.js`);
  await loadScript(`${folder}libembed-amd.js`);
  const requirejs = Reflect.get(globalThis, "requirejs");
  const paths = { "@jupyter-widgets": `${folder}.` }; // where they then look for their fonts
  requirejs.config({ baseUrl: folder, paths, waitSeconds: 0 });
  /** @type {(name: string) => Promise<any>} */
  const loader = (name) => new Promise((done, fail) => requirejs([name], done, fail));
  const [{ HTMLManager }] = await Promise.all(
    ["@jupyter-widgets/html-manager", "anywidget"].map(loader),
  );
  return new HTMLManager({ loader });
}

export class Widgets {
  #manager;
  #post;
  #sent = 0;
  /** @type {Map<string, Record<string, (message: object) => unknown>>} each comm's, by message type */
  #handlers = new Map();
  /** @type {Map<string, any>} for each message that Python has not finished with */
  #callbacks = new Map();

  /**
   * @param {any} manager
   * @param {(message: object) => void} post to the worker
   */
  constructor(manager, post) {
    this.#manager = manager;
    this.#post = post;
  }

  /** @param {any} message about a comm. Wait for each before the next, as JupyterLab does. */
  async hear({ type, content, metadata, buffers, parent }) {
    const message = { content, metadata, buffers, parent_header: { msg_id: parent } };
    if (type === "idle") {
      this.#callbacks.get(parent)?.iopub?.status?.({ content: { execution_state: "idle" } });
      this.#callbacks.delete(parent);
    } else if (type === "comm_open") {
      await this.#manager.handle_comm_open(this.#comm(content.comm_id), message);
    } else {
      await this.#handlers.get(content.comm_id)?.[type]?.(message);
    }
  }

  /**
   * @param {Output} output
   * @param {HTMLElement} holder
   */
  async draw({ data = {} }, holder) {
    if (data[WIDGET_VIEW]) {
      const model = await this.#manager.get_model(data[WIDGET_VIEW].model_id);
      return this.#manager.display_view(this.#manager.create_view(model), holder);
    }
    // The notebook's own code made this, as it did the rest of the page.
    if (data["text/html"]) holder.innerHTML = data["text/html"];
    else holder.appendChild(document.createElement("pre")).textContent = data["text/plain"];
  }

  /** @param {string} comm_id */
  #comm(comm_id) {
    /** @type {Record<string, (message: object) => unknown>} */
    const handlers = {};
    this.#handlers.set(comm_id, handlers);
    return {
      comm_id,
      target_name: "jupyter.widget",
      on_msg: (/** @type {() => unknown} */ comm_msg) => Object.assign(handlers, { comm_msg }),
      on_close: (/** @type {() => unknown} */ comm_close) =>
        Object.assign(handlers, { comm_close }),
      close: () => this.#handlers.delete(comm_id),
      /** @type {(data: object, callbacks?: object, metadata?: object, buffers?: unknown[]) => string} */
      send: (data, callbacks, _metadata, buffers = []) => {
        const id = String(++this.#sent);
        this.#callbacks.set(id, callbacks);
        this.#post({ id, content: { comm_id, data }, buffers });
        return id;
      },
    };
  }
}
