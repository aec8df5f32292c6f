// The Growing Universe lab: a line to fit, time to rewind, and other galaxies to stand on.

/** @import { RenderProps } from "@anywidget/types" */
/** @import { App, Choices, Local, Page, Traits } from "./page.js" */

import { dialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { mount } from "../../core/frame.js";
import { glider, steadily } from "../../core/glide.js";
import { listen } from "../../core/rpc.js";
import { layout } from "../controls.js";
import { nearestStop, shareSettings } from "../settings.js";
import { elsewherePage } from "./elsewhere.js";
import { fitPage } from "./fit.js";
import { galaxyNamed } from "./map.js";
import { rewindPage } from "./rewind.js";

/** @type {Record<string, (app: App) => Page>} */
const PAGES = { fit: fitPage, rewind: rewindPage, elsewhere: elsewherePage };
const TABS = { fit: "Fit a line", rewind: "Rewind", elsewhere: "Another galaxy" };
const JOURNEY_SECONDS = 0.7;

/** @param {RenderProps<Traits>} context */
export function render({ model, el, signal }) {
  const frame = mount(el, "tabbed-lab growing-universe", "Growing Universe");
  /** @type {Local} */
  const local = { rewound: 0, tables: false };
  const [chosen, choose] = shareSettings(model, signal, changed, local);
  const [clock, journey] = [glider(signal, () => {}, steadily), glider(signal, draw)];
  /** @type {App["centre"]} */
  let centre = galaxyNamed(model.get("_screen"), chosen.home);

  /** @param {Partial<Choices>} changes */
  function changed({ view, home }) {
    if (view) clock.stop();
    if (!home) return draw();
    // At the very start nothing can be seen, so another galaxy's turn begins today.
    if (chosen.rewound === 1) choose({ rewound: 0 });
    const [from, to] = [centre, galaxyNamed(model.get("_screen"), home)];
    journey.start(0, 1, JOURNEY_SECONDS, (share) => {
      centre = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    });
  }

  function restart() {
    clock.stop();
    choose(local);
  }

  function draw() {
    const screen = model.get("_screen");
    const slopes = screen.stops.map(({ slope }) => slope);
    const stop = screen.stops[nearestStop(slopes, chosen.slope)];
    const page = PAGES[chosen.view]({ screen, stop, chosen, choose, centre, clock });
    const close = () => choose({ tables: false });
    frame.draw(() => [
      layout("Growing Universe", TABS, chosen, choose, page.content),
      chosen.tables && dialog("The numbers", close, h("div.tables", {}, page.table())),
    ]);
    if (!clock.isMoving()) frame.announce(page.announcement);
  }

  listen(model, "change:_restarts", restart, signal);
  listen(model, "change:_screen", draw, signal);
  draw();
}
