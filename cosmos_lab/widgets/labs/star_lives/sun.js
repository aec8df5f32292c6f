// The Sun's life tab: a model, laid over the real stars.

/** @import { App } from "./page.js" */

import { h } from "../../core/dom.js";
import { figures } from "../../core/words.js";
import { slider } from "../controls.js";
import { nearestStop } from "../settings.js";
import { diagram, line, positioned } from "./chart.js";
import { credit, factList, toScale } from "./portrait.js";

const HOTTEST = 5.2;
const PLAY_SECONDS = 24; // for the whole life
const NEBULA = "Planetary nebula";
const LANDMARKS = {
  "Main sequence": { heat: 4.12, light: 0.5 },
  "Red giants": { heat: 3.6, light: 4.5 },
  "White dwarfs": { heat: 4.36, light: -2.9 },
};

export const backdrop = () => ({ sample: "all", hottest: HOTTEST });

/** @type {(app: App, age?: number) => number} */
const stopOf = ({ chart, state }, age = state.age) =>
  nearestStop(
    chart.life.map((it) => it.age),
    age,
  );

/** @param {App} app */
export function news(app) {
  const { when, stage, facts } = app.chart.life[stopOf(app)];
  const { title, fusion } = app.chart.stages[stage];
  return `${when}. ${title}. ${fusion}. ${facts.flat().join(": ")}.`;
}

/** @param {App} app */
export function draw(app) {
  const { life, stages, earth_width } = app.chart;
  const at = stopOf(app);
  const [moment, stage] = [life[at], stages[life[at].stage]];
  const shed = (moment.age - stage.start) / stage.length;
  const label =
    "The model Sun leaves the main sequence, climbs among the red giants, crosses to the hot side, and sinks among the white dwarfs.";
  return [
    h(
      "div.beside.model",
      {},
      diagram(
        { label, hottest: HOTTEST },
        [line("ahead", life, HOTTEST), line("behind", life.slice(0, at + 1), HOTTEST)],
        [
          Object.entries(LANDMARKS).map(([name, at]) =>
            h("b.group", { style: positioned(at, HOTTEST) }, name),
          ),
          h("p.legend", {}, h("b", {}, "Line: a model"), h("br"), "Dots: real stars"),
          h("span.placed.picked", { style: positioned(moment, HOTTEST) }),
        ],
      ),
      h(
        "div.side",
        {},
        h(
          "figure.space.portrait",
          {},
          h("figcaption", {}, h("b", {}, moment.when)),
          toScale(moment, earth_width, stage.title === NEBULA && nebula(shed)),
        ),
        factList(moment.facts),
        h("p.fusion", {}, stage.fusion),
        h("p.story", {}, stage.story),
        credit(),
      ),
    ),
    stageButtons(app, moment.stage),
    controls(app, at),
  ];
}

/**
 * A sketch, and not to scale: a real one is thousands of times wider than the planets' orbits.
 * @param {number} shed from 0 to 1
 */
const nebula = (shed) =>
  ["outer", "inner"].map((name, n) =>
    h("ellipse.gas", {
      class: name,
      rx: (40 + 40 * shed) * (1 - 0.3 * n),
      ry: (32 + 22 * shed) * (1 - 0.3 * n),
    }),
  );

/** @type {(app: App, current: number) => import("../../core/dom.js").Content} */
function stageButtons(app, current) {
  const buttons = app.chart.stages.map(({ title, lasts, shown }, number) =>
    h(
      "button",
      {
        "aria-pressed": number === current,
        onclick: () => app.play(stopOf(app), stopOf(app, shown), 1.2),
      },
      title,
      h("span.soft", {}, lasts),
    ),
  );
  return h(
    "div.choices.stages",
    { role: "group", "aria-label": "Stages, and how long each lasts" },
    buttons,
  );
}

/** @type {(app: App, at: number) => import("../../core/dom.js").Content} */
function controls({ chart: { life }, choose, play, isPlaying }, at) {
  const { age, when } = life[at];
  const last = life.length - 1;
  const from = at < last ? at : 0;
  const seconds = PLAY_SECONDS * (1 - from / last);
  const onclick = () => (isPlaying ? choose({}) : play(from, last, seconds, Math.ceil(seconds)));
  const reading = `${figures(age)} billion years`;
  return h(
    "div.knobs",
    {},
    slider(
      {
        name: "Age",
        reading,
        spoken: `${reading}. ${when}`,
        ends: ["birth", "quick stages are slowed down", "far future"],
      },
      at,
      life.length,
      (stop) => choose({ age: life[stop].age }),
    ),
    h("button.primary.play", { onclick }, isPlaying ? "Stop" : "Play"),
  );
}
