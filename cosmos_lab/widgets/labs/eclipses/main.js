// The Eclipses lab. Only its list of a town's eclipses waits for Python.

/** @import { RenderProps } from "@anywidget/types" */
/** @import { App, Local, Page, Traits } from "./page.js" */

import { mount } from "../../core/frame.js";
import { glider, steadily } from "../../core/glide.js";
import { connect, listen } from "../../core/rpc.js";
import { pageDrawer } from "../pages.js";
import { shareSettings } from "../settings.js";
import * as shadows from "./shadows.js";
import { tables } from "./tables.js";
import * as tilt from "./tilt.js";
import { townPage } from "./town.js";

const TABS = { tilt: "Tilt", shadows: "Shadows", town: "Next eclipses" };
const SEARCH_MS = 10_000;

/** @param {RenderProps<Traits>} context */
export function render({ model, el, signal }) {
  const frame = mount(el, "tabbed-lab sky-view eclipses", "Eclipses");
  /** @type {Local} */
  const local = { tables: false, turn: 5, distance: 364_000, offset: 4500, moment: null };
  /** @type {Record<string, Page>} */
  const pages = { tilt, shadows, town: townPage() };
  /** @param {App} app */
  const paint = (app) => pages[app.state.view].paint?.(frame.root, app);
  const lab = { title: "Eclipses", tabs: TABS, pages, tables, paint };
  const { draw, drawAndAnnounce } = pageDrawer(frame, lab, currentApp);
  const [state, change] = shareSettings(model, signal, drawAndAnnounce, local);
  const ask = connect(model, frame.warn, signal);
  const motion = glider(signal, () => {}, steadily);
  /** @type {App["controller"]} */
  const controller = {
    typed: {},
    draw,
    async ask(action, details) {
      const isDone = await ask(action, details, SEARCH_MS);
      if (isDone) controller.typed = {};
      draw();
      return isDone;
    },
  };

  /** @type {App["choose"]} */
  function choose(changes) {
    motion.stop();
    change({ turn: Math.round(state.turn), ...changes });
  }

  /** @returns {App} */
  function currentApp() {
    const screen = model.get("_screen");
    return {
      ...{ state, choose, controller, models: model.get("_models") },
      screen: screen.rows ? screen : null,
      isPlaying: motion.isMoving(),
      glide: (from, to, seconds, changesAt, stills) =>
        motion.start(from, to, seconds, (value) => change(changesAt(value)), stills),
    };
  }

  function restart() {
    controller.typed = {};
    choose(local);
  }

  listen(model, "change:_restarts", restart, signal);
  listen(model, "change:_screen", () => choose({ moment: null }), signal);
  draw();
}
