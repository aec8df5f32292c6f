// The Next eclipses tab: ten years of real ones, and how the picked one runs over a town.

/** @import { Vector } from "../../sky/page.js" */
/** @import { App, Page } from "./page.js" */
/** @import { Picked, Row, Screen } from "./payloads.js" */

import { h, memoizeLast } from "../../core/dom.js";
import { placeControls } from "../../sky/controls.js";
import { asSeenFacing } from "../../sky/eclipse/discs.js";
import { GLOBE_SIZE, paintGlobe } from "../../sky/eclipse/globe.js";
import { eclipseAt, stageText } from "../../sky/eclipse/now.js";
import { slider } from "../controls.js";
import { bodyButtons, discCanvas, faceCredit, paintDisc, safety } from "./parts.js";

const PLAY_SECONDS = 9;
const PLAY_STILLS = 8; // even, so that one of them is the middle
/** @type {Record<string, string>} */
const TRACKS = {
  total: "It is total only on the red line.",
  annular: "Only the red line gets a ring of Sun.",
  hybrid: "The red line gets a ring, or a total eclipse.",
  partial: "Nobody sees it total.",
};

/** @returns {Page} */
export function townPage() {
  const paintOnce = memoizeLast(paintGlobe);
  return {
    draw(app) {
      const { screen } = app;
      if (!screen) return h("p.soft", {}, "Looking for eclipses…");
      return h(
        "div.coming",
        {},
        list(app, screen),
        screen.picked && details(app, screen, screen.picked),
      );
    },
    news: ({ screen }) => (screen ? `${screen.tally} ${screen.picked?.summary ?? ""}` : ""),
    paint(root, app) {
      const picked = app.screen?.picked;
      if (!picked) return;
      const { moment, eclipse, isUp } = now(app, picked);
      const discs = eclipse?.discs ?? null;
      const flat = asSeenFacing(/** @type {Vector} */ (moment.towards));
      const centre = discs ? flat(discs.offset) : [0, 0];
      const north = flat(/** @type {Vector} */ (moment.moon_north));
      paintDisc(root, isUp ? picked.eclipse.body : "", discs, centre, north);
      if (picked.track) paintOnce(root.querySelector("canvas.globe"), picked.track, moment.instant);
    },
  };
}

/** @type {(app: App, picked: Picked) => number} */
const stopOf = ({ state }, { moments, deepest }) =>
  Math.min(Math.round(state.moment ?? deepest), moments.length - 1);

/**
 * @param {App} app
 * @param {Picked} picked
 */
function now(app, picked) {
  const moment = picked.moments[stopOf(app, picked)];
  const eclipse = eclipseAt([picked.eclipse], moment.instant);
  const isUp = Boolean(eclipse?.isUp) || moment.towards[2] > 0;
  const name = picked.eclipse.body === "sun" ? "Sun" : "Moon";
  const plain = isUp ? "No eclipse here now." : `The ${name} is below the horizon.`;
  return { moment, eclipse, isUp, words: stageText(eclipse) || plain };
}

/** @type {(app: App, screen: Screen) => import("../../core/dom.js").Content} */
function list(app, { where, years: [first, last], tally, rows, picked }) {
  const years = Array.from({ length: last - first + 1 }, (_, n) => first + n);
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => app.choose({ year: Number(target.value) || null });
  /** @param {Row} row */
  const entry = ({ peak, date, kind, sight, is_seen }) =>
    h(
      "li",
      {},
      h(
        "button",
        {
          ...{ class: is_seen && "seen", "aria-pressed": peak === picked?.row.peak },
          onclick: () => app.controller.ask("pick", { peak }),
        },
        h("span", {}, date),
        h("span.soft", {}, kind),
        h("span", {}, sight),
      ),
    );
  return h(
    "div.listing",
    {},
    placeControls(app.controller, where),
    h(
      "div.row",
      {},
      bodyButtons(app),
      h(
        "select.grow",
        { "aria-label": "List eclipses from", value: String(app.state.year ?? ""), onchange },
        h("option", { value: "" }, "Today"),
        years.map((year) => h("option", { value: String(year) }, year)),
      ),
    ),
    h("p.tally", {}, tally),
    h(
      "p.heads.eyebrow",
      { "aria-hidden": true },
      ["Date", "Kind", "From here"].map((it) => h("span", {}, it)),
    ),
    h("ul", {}, rows.map(entry)),
  );
}

/** @type {(app: App, screen: Screen, picked: Picked) => import("../../core/dom.js").Content} */
function details(app, { where }, picked) {
  const { row, eclipse, summary, moments, track } = picked;
  const { moment, words } = now(app, picked);
  const last = moments.length - 1;
  const play = () =>
    app.isPlaying
      ? app.choose({})
      : app.glide(0, last, PLAY_SECONDS, (moment) => ({ moment }), PLAY_STILLS);
  const line = TRACKS[row.kind];
  const globe = {
    width: GLOBE_SIZE,
    height: GLOBE_SIZE,
    role: "img",
    "aria-label": `The Moon’s shadow on Earth. ${line}`,
  };
  return h(
    "div.picked",
    {},
    h("h3", {}, `${eclipse.title}, ${row.date}`),
    h("p.summary", {}, summary),
    h(
      "div.views",
      {},
      track &&
        h(
          "figure.space",
          {},
          h("figcaption", {}, h("b", {}, "From space")),
          h("canvas.globe", globe),
          h("p.verdict", {}, line),
        ),
      h(
        "figure.space",
        {},
        h("figcaption", {}, h("b.one-line", {}, `From ${where.place}`), faceCredit(eclipse.body)),
        discCanvas(words),
        h("p.verdict", {}, words),
      ),
    ),
    h(
      "div.knobs",
      {},
      slider(
        {
          name: "Your clock",
          reading: moment.clock,
          spoken: `${moment.clock}. ${words}`,
          ends: [],
        },
        stopOf(app, picked),
        moments.length,
        (stop) => app.choose({ moment: stop }),
      ),
      h("button.primary.play", { onclick: play }, app.isPlaying ? "Stop" : "Play"),
    ),
    safety(eclipse.safety),
  );
}
