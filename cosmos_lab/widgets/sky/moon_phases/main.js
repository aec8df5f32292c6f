// The Moon's phases: its orbit, its face and its calendar, all showing one moment.

/** @import { RenderProps } from "@anywidget/types" */
/** @import { Now, Traits } from "./page.js" */

import { h, memoizeLast } from "../../core/dom.js";
import { mount } from "../../core/frame.js";
import { clockText, DAY, instantOf, isoDate, readingAt } from "../clock.js";
import { createController } from "../controller.js";
import { dateControls, placeControls } from "../controls.js";
import { trackDialog } from "../eclipse/track-dialog.js";
import { modulo } from "../geometry.js";
import { momentAt } from "../planet-tracks.js";
import { moonText, whereIs } from "../words.js";
import { calendar } from "./calendar.js";
import { orbitDrawer } from "./orbit.js";
import { paintPortrait, portrait } from "./portrait.js";
import { sideView } from "./side-view.js";
import { eastOfSun, phaseAt, shadowAt } from "./system.js";

const STEP = 10; // minutes

/** @param {RenderProps<Traits>} context */
export function render({ model, el, signal }) {
  const frame = mount(el, "sky-view moon-phases", "Moon Phases");
  const { controller } = createController({ model, signal }, frame.warn, draw);
  const [orbit, month] = [orbitDrawer(), memoizeLast(calendar)];
  const track = trackDialog(model, controller);

  function draw() {
    const [tracks, heading] = [model.get("_tracks"), model.get("_heading")];
    const moment = momentAt(tracks, controller.instant, model.get("_eclipses"));
    const elongation = eastOfSun(moment, moment.moon.km);
    const today = isoDate(readingAt(tracks, controller.instant));
    const day = model.get("_screen").days.find(({ date }) => date === today);
    const phases = model.get("_phases");
    const isSettled = controller.instant === model.get("_instant");
    // Python's words are the same in every view. The page's own stand in while time is moving.
    const words = isSettled
      ? heading.moon
      : { phase: phaseAt(phases, elongation), percent: Math.round(100 * moment.moonLit) };
    const [southern, shadow] = [tracks.latitude < 0, shadowAt(moment)];
    /** @type {Now} */
    const now = { controller, tracks, moment, elongation, phases, words, southern, shadow };
    const parts = () => [
      h(
        "div.bar",
        {},
        placeControls(controller, heading),
        dateControls(controller, heading.date, "day"),
        hour(now),
      ),
      h(
        "div.space",
        {},
        h(
          "div.above",
          {},
          h("p.eyebrow", {}, `From above the ${southern ? "South" : "North"} Pole`),
          orbit(now),
          h(
            "p.tip",
            {},
            "Drag the Moon. The yellow outline is the half that faces us. Not to scale.",
          ),
        ),
        portrait(
          now,
          heading.place,
          day,
          model.get("_eclipses").find(({ date }) => date === today),
          track.button,
        ),
        sideView(now),
      ),
      month(controller, tracks, model.get("_screen"), today, model.get("_eclipses")),
    ];
    frame.draw(() => [
      h("div.beneath", { inert: track.isOpen() && "" }, parts()),
      track.draw(moment.eclipse),
    ]);
    track.paint(frame.root);
    paintPortrait(frame.root.querySelector("canvas"), now);
    if (!isSettled) return;
    const eclipse = moment.eclipse?.isUp
      ? ` ${moment.eclipse.seen?.title}. ${moment.eclipse.safety}`
      : "";
    frame.announce(`${heading.date}: ${moonText(words)}, ${whereIs(moment.moon.at)}.${eclipse}`);
  }
  draw();
}

/**
 * It counts the minutes that really pass, since a day may have 23 or 25 hours.
 * @param {Now} now
 */
function hour({ controller, tracks }) {
  const reading = Math.round(readingAt(tracks, controller.instant));
  const midnight = reading - modulo(reading, DAY);
  const [start, end] = [midnight, midnight + DAY].map((at) => instantOf(tracks, at));
  return h(
    "div.row.hour",
    {},
    h("b.clock", {}, clockText(reading)),
    h("input.grow", {
      type: "range",
      ...{ max: end - start - STEP, step: STEP, value: Math.round(controller.instant - start) },
      "aria-label": "Hour",
      "aria-valuetext": clockText(reading),
      oninput: (/** @type {{ target: HTMLInputElement }} */ event) =>
        controller.turnTo(start + event.target.valueAsNumber),
    }),
  );
}
