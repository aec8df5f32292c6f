// The Tilt tab: a year of new and full Moons, on an orbit that the student tilts.

/** @import { App } from "./page.js" */
/** @import { ModelMoon } from "./payloads.js" */

import { h } from "../../core/dom.js";
import { gently } from "../../core/glide.js";
import { counted, figures } from "../../core/words.js";
import { arrow } from "../../sky/controls.js";
import { clamp } from "../../sky/geometry.js";
import { slider } from "../controls.js";
import { fromTheSide, modelMoon, roundTheSun, STEEPER } from "./orbit.js";

const MONTHS = [..."JFMAMJJASOND"];
const CHART = { wide: 400, high: 76, km: 74_000 }; // half of its height, and what that stands for
const [TRAVEL_SECONDS, REST_SECONDS] = [0.7, 0.9]; // from one line-up to the next, and at each

/** @type {(moon: ModelMoon, tilt: number) => boolean} */
export const isEclipse = ({ steepest }, tilt) => tilt <= steepest;

/** @param {ModelMoon} moon */
export const phaseOf = ({ body }) => (body === "sun" ? "New Moon" : "Full Moon");

/** @param {App} app */
export const news = (app) => `${verdict(app)} ${tally(app)}.`;

/** @param {App} app */
export function draw(app) {
  const { models, state } = app;
  const moon = modelMoon(models, state.turn, state.tilt);
  const shown = models.moons[state.turn];
  const isHit = shown && isEclipse(shown, state.tilt);
  return [
    h(
      "div.pair",
      {},
      h(
        "figure.space",
        {},
        h(
          "figcaption",
          {},
          h("b", {}, "Round the Sun"),
          `Not to scale. Tilt drawn ${STEEPER} times larger.`,
        ),
        roundTheSun(moon, state.tilt),
      ),
      h(
        "figure.space",
        {},
        h("figcaption", {}, h("b.tally", {}, tally(app)), "○ new Moon  ● full Moon"),
        yearChart(app, moon.day),
      ),
    ),
    h(
      "figure.space.strip",
      {},
      h("figcaption", {}, h("b", {}, "From the side, to scale"), "Sunlight comes from the left."),
      fromTheSide(models, moon, verdict(app)),
      h("p.verdict", { class: isHit && "hit" }, verdict(app)),
    ),
    controls(app),
  ];
}

/** @param {App} app */
function tally({ models, state }) {
  const count = models.moons.filter((moon) => isEclipse(moon, state.tilt)).length;
  return `Model: ${counted(count, "eclipse")} in ${models.year}`;
}

/** @param {App} app */
function verdict({ models, state: { turn, tilt } }) {
  const moon = models.moons[turn];
  if (!moon) return "The Moon goes round…";
  const { height } = modelMoon(models, turn, tilt);
  if (isEclipse(moon, tilt)) {
    return moon.body === "sun"
      ? "New Moon. Its shadow lands on Earth: a solar eclipse!"
      : "Full Moon. It enters Earth’s shadow: a lunar eclipse!";
  }
  const miss = `${figures(Math.round(Math.abs(height) / 1000) * 1000)} km ${height > 0 ? "above" : "below"}`;
  return moon.body === "sun"
    ? `New Moon. Its shadow passes ${miss} Earth’s centre.`
    : `Full Moon. It passes ${miss} the middle of Earth’s shadow.`;
}

/** @type {(app: App, today: number) => import("../../core/dom.js").Content} */
function yearChart(app, today) {
  const { models, state, choose } = app;
  /** @param {number} day */
  const across = (day) => (CHART.wide * day) / 366;
  /** @param {number} km */
  const down = (km) => (-CHART.high * km) / CHART.km;
  const reach = -down(Math.max(...models.moons.map((moon) => moon.reach)));
  const marks = models.moons.map((moon, turn) => {
    const [x, y] = [across(moon.day), down(modelMoon(models, turn, state.tilt).height)];
    return h(
      "g.mark",
      { class: `${moon.body}-at-stake`, onclick: () => choose({ turn }) },
      h("rect", { x: x - 8, y: -CHART.high, width: 16, height: 2 * CHART.high }),
      h("path", { d: `M${x} 0V${y}` }),
      isEclipse(moon, state.tilt) &&
        h("path.spark", { d: `M${x} ${y - 15}l4 11 5 4-5 4-4 11-4-11-5-4 5-4z` }),
      h("circle", { cx: x, cy: y, r: 4.5 }),
    );
  });
  return h(
    "svg.year",
    { viewBox: "-58 -82 476 184", role: "img", "aria-label": `${tally(app)}. Tables lists them.` },
    h("rect.band", { x: 0, y: -reach, width: CHART.wide + 8, height: 2 * reach }),
    h("path.today", { d: `M${across(today)} ${-CHART.high}v${2 * CHART.high + 4}` }),
    ["above", "in line", "below"].map((word, n) => h("text", { x: -26, y: 56 * n - 52 }, word)),
    MONTHS.map((letter, n) => h("text", { x: across(30.5 * n + 15), y: 94 }, letter)),
    marks,
  );
}

/**
 * The Moon waits at each line-up, so that its hit or miss can be seen.
 * @param {number} played in turns, at a steady pace
 */
function withRests(played) {
  const seconds = (played % 1) * (TRAVEL_SECONDS + REST_SECONDS);
  return { turn: Math.floor(played) + gently(Math.min(1, seconds / TRAVEL_SECONDS)) };
}

/** @param {App} app */
function controls({ models, state, choose, glide, isPlaying }) {
  const [turn, last] = [Math.round(state.turn), models.moons.length - 1];
  const moon = models.moons[turn];
  const degrees = `${figures(state.tilt)}°`;
  /** @param {number} way */
  function step(way) {
    const to = clamp(Math[way > 0 ? "ceil" : "floor"](state.turn) + way, 0, last);
    glide(state.turn, to, TRAVEL_SECONDS, (turn) => ({ turn }));
  }
  const from = turn < last ? turn : 0;
  const seconds = (TRAVEL_SECONDS + REST_SECONDS) * (last - from);
  const play = () => (isPlaying ? choose({}) : glide(from, last, seconds, withRests, last - from));
  return h(
    "div.knobs",
    {},
    slider(
      { name: "Tilt of the orbit", reading: degrees, spoken: degrees, ends: ["flat", "steep"] },
      Math.round(10 * state.tilt),
      10 * models.steepest + 1,
      (stop) => choose({ tilt: stop / 10 }),
    ),
    h("button", { onclick: () => choose({ tilt: models.real_tilt }) }, "Real tilt"),
    slider(
      {
        ...{ name: "Date", reading: moon.date, spoken: `${phaseOf(moon)}, ${moon.date}` },
        ends: ["January", "December"],
      },
      turn,
      last + 1,
      (stop) => choose({ turn: stop }),
    ),
    h(
      "div.row",
      {},
      arrow(-1, "Two weeks before", () => step(-1)),
      arrow(1, "Two weeks after", () => step(1)),
      h("button.primary.play", { onclick: play }, isPlaying ? "Stop" : "Play"),
    ),
  );
}
