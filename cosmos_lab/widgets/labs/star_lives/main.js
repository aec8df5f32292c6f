// The Star Lives lab. Only the card of a picked star waits for Python.

/** @import { RenderProps } from "@anywidget/types" */
/** @import { App, Local, Page, Traits } from "./page.js" */

import { memoizeLast } from "../../core/dom.js";
import { mount } from "../../core/frame.js";
import { glider, steadily } from "../../core/glide.js";
import { connect, listen } from "../../core/rpc.js";
import { pageDrawer } from "../pages.js";
import { shareSettings } from "../settings.js";
import { paintStars } from "./chart.js";
import * as plot from "./plot.js";
import * as stars from "./stars.js";
import * as sun from "./sun.js";
import { tables } from "./tables.js";

const TABS = { plot: "Plot stars", stars: "Many stars", sun: "The Sun’s life" };
/** @type {Record<string, Page>} */
const PAGES = { plot, stars, sun };

/** @param {RenderProps<Traits>} context */
export function render({ model, el, signal }) {
  const frame = mount(el, "tabbed-lab star-lives", "Star Lives");
  /** @type {Local} */
  const local = {
    ...{ tables: false, aim: { heat: 4.3, light: -1 }, advice: "" },
    ...{ showsNames: false, showsWidths: false },
  };
  const lab = { title: "Star Lives", tabs: TABS, pages: PAGES, tables, paint };
  const { draw, drawAndAnnounce } = pageDrawer(frame, lab, currentApp);
  const [state, change] = shareSettings(model, signal, drawAndAnnounce, local);
  const ask = connect(model, frame.warn, signal);
  const motion = glider(signal, () => {}, steadily);
  const paintOnce = memoizeLast(paintStars);

  /** @returns {App} */
  function currentApp() {
    const chart = model.get("_chart");
    /** @param {number} at */
    const ageTo = (at) => change({ age: chart.life[Math.round(at)].age });
    return {
      ...{ state, chart, ask, picked: model.get("_screen"), isPlaying: motion.isMoving() },
      choose(changes) {
        motion.stop();
        change(changes);
      },
      play: (from, to, seconds, stills) => motion.start(from, to, seconds, ageTo, stills),
    };
  }

  /** @param {App} app */
  function paint(app) {
    const backdrop = PAGES[state.view].backdrop(app);
    const canvas = frame.root.querySelector("canvas");
    const shape = canvas?.clientHeight && canvas.clientWidth / canvas.clientHeight;
    if (backdrop && shape) paintOnce(canvas, app.chart, backdrop.sample, backdrop.hottest, shape);
  }

  // It may be drawn while it is hidden, when its chart has no shape yet.
  const sizes = new ResizeObserver(() => requestAnimationFrame(draw));
  sizes.observe(frame.root);
  signal.addEventListener("abort", () => sizes.disconnect());

  listen(model, "change:_restarts", () => currentApp().choose({}), signal);
  listen(model, "change:_screen", drawAndAnnounce, signal);
  draw();
}
