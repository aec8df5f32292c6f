// The panel cut down to sit beside a question: the date, the hour, and the map in words.

/** @import { App } from "../page.js" */

import { h } from "../../../core/dom.js";
import { dateAt, MONTHS, readingAt } from "../../clock.js";
import { dateControls } from "../../controls.js";
import { momentAt } from "../../planet-tracks.js";
import { withStatus } from "../horizon-status.js";
import { strip } from "./strip.js";

const LIST = "What is up";

/**
 * @param {App} app
 * @param {(tab: string) => void} choose
 */
export function pocketPanel(app, choose) {
  const [{ date }, isListing] = [app.get("_heading"), app.tab === LIST];
  const evening = dateAt(readingAt(app.get("_tracks"), app.get("_screen").start));
  const year = evening.getUTCFullYear();
  const months = MONTHS.map((name, index) => {
    const month = name.slice(0, 3);
    const onclick = () => app.controller.ask("date", { text: `15 ${month} ${year}` });
    return h("button", { "aria-pressed": index === evening.getUTCMonth(), onclick }, month);
  });
  const toggle = { "aria-pressed": isListing, onclick: () => choose(isListing ? "" : LIST) };
  return h(
    "div.panel.pocket",
    {},
    h("div.date.row", {}, dateControls(app.controller, date, "night"), h("button", toggle, LIST)),
    h("div.months", { role: "group", "aria-label": "Go to the middle of" }, months),
    strip(app),
    isListing && listing(app),
  );
}

/**
 * The board's constellations, just as a Star Party would mark them.
 * @param {App} app
 */
function listing(app) {
  const moment = momentAt(app.get("_tracks"), app.get("_instant"));
  const board = app.atlas.figures.filter(({ rank }) => rank === 1);
  const rows = withStatus(board, moment, app.get("_horizon_statuses"), "up").map(
    ({ name, height, way }) => h("li", {}, h("b", {}, name), ` ${height}, ${way}`),
  );
  const between = withStatus(board, moment, app.get("_horizon_statuses"), "horizon");
  const names = between.map(({ name }) => name).join(", ");
  return h(
    "div.pocket-list",
    { tabindex: 0, role: "group", "aria-label": LIST },
    h("ul", {}, rows),
    names && h("p", {}, h("b", {}, "On the horizon, "), `so neither up nor down: ${names}.`),
  );
}
