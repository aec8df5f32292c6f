// The tab that runs the model backwards, until every gap is zero.

/** @import { App, Page } from "./page.js" */

import { h } from "../../core/dom.js";
import { table } from "../../core/tables.js";
import { figures } from "../../core/words.js";
import { slider } from "../controls.js";
import { heat, homeButtons, inWords, map, neighbours } from "./map.js";

const STEPS = 100;
const PLAY_SECONDS = 9;
const FIRST_GALAXIES_SCALE = 0.015; // real ones have been seen 2% of the way from the start
const HOT_SCALE = 0.08; // below which the map starts to glow, far sooner than the real gas did

/** @type {(app: App) => Page} */
export function rewindPage(app) {
  const { stop, chosen, choose, clock } = app;
  const { rewound, home } = chosen;
  const scale = 1 - rewound;
  const when = rewound ? `${(rewound * stop.age_gyr).toFixed(1)} billion years ago` : "today";
  const words = { name: "When", reading: when, spoken: when, ends: ["today", "long ago"] };
  /** @param {number} step */
  const move = (step) => {
    clock.stop();
    choose({ rewound: step / STEPS });
  };
  const [end, run] = rewound < 1 ? [1, "Run time backwards"] : [0, "Run time forwards"];
  const seconds = PLAY_SECONDS * Math.abs(end - rewound);
  const play = () =>
    clock.isMoving()
      ? move(Math.round(rewound * STEPS))
      : clock.start(rewound, end, seconds, (rewound) => choose({ rewound }), Math.ceil(seconds));
  const gaps = () =>
    table(
      `Million light-years from ${inWords(home)}`,
      ["galaxy", "today", "then"],
      neighbours(app).map(({ name, distance }) => [
        name,
        figures(distance),
        figures(Math.round(distance * scale)),
      ]),
    );
  const description = `Galaxies fill the map, ${when}. Every gap is ${Math.round(100 * scale)}% of today’s.`;
  return {
    content: () =>
      h(
        "div.split",
        {},
        map(app, scale, description, heat(Math.max(0, 1 - scale / HOT_SCALE))),
        h(
          "div.side",
          {},
          h(
            "div.card",
            {},
            slider(words, Math.round(rewound * STEPS), STEPS + 1, move),
            h("button.primary", { onclick: play }, clock.isMoving() ? "Stop" : run),
          ),
          h("p.moral", {}, moral(scale)),
          homeButtons(app),
          h("div.tables", {}, gaps()),
        ),
      ),
    table: gaps,
    announcement: `${description} ${moral(scale)}`,
  };
}

/** @param {number} scale */
function moral(scale) {
  if (scale > 0.9)
    return "Suppose that each galaxy has always moved at the speed it has today. Where was it before?";
  if (scale >= HOT_SCALE)
    return "Every gap shrinks by the same share. More galaxies keep coming in from beyond the map.";
  if (scale > FIRST_GALAXIES_SCALE)
    return "The first galaxies were only just forming, out of the gas that filled all of space.";
  if (scale > 0)
    return "This early, there were no galaxies yet. There was only gas, which is hotter the farther back you go.";
  return "Every gap reaches zero at the same time. Just after this, all of space was hot and crowded.";
}
