// The Moon as the student would see it, tilted as it hangs in their own sky.

/** @import { Vector } from "../page.js" */
/** @import { ShownEclipse } from "../eclipse/payloads.js" */
/** @import { Now } from "./page.js" */
/** @import { Day } from "./payloads.js" */

import { h } from "../../core/dom.js";
import { moonIcon } from "../../core/moon-icon.js";
import { asSeenFacing, drawCoveredSun } from "../eclipse/discs.js";
import { discsOf, stageText } from "../eclipse/now.js";
import { altitude, ramp } from "../geometry.js";
import { drawMoonAsSeen, portraitContext } from "../moon.js";
import { phaseName, whereIs } from "../words.js";
import { nearestQuarter } from "./system.js";

const QUARTERS = ["New", "First quarter", "Full", "Last quarter"];

/**
 * @param {Now} now
 * @param {string} place
 * @param {Day | undefined} today
 * @param {ShownEclipse | undefined} eclipse today's
 * @param {() => import("../../core/dom.js").Content} trackButton
 */
export function portrait(now, place, today, eclipse, trackButton) {
  const { controller, moment, words, southern } = now;
  const isUp = altitude(moment.moon.at) > -0.5;
  const [name, covered] = [phaseName(words), discsOf(moment.eclipse, "sun")];
  const day = daylight(moment.sun.at) * (covered?.light ?? 1) ** 0.3;
  const picture = covered ? "The Moon in front of the Sun" : `${name} Moon`;
  /** @param {number} degrees */
  const moveTo = (degrees) => controller.turnTo(nearestQuarter(now, degrees));
  const shapes = QUARTERS.map((quarter, index) =>
    h(
      "button",
      { title: quarter, "aria-label": quarter, onclick: () => moveTo(90 * index) },
      moonIcon([0, 0.5, 1, 0.5][index], index < 2 !== southern),
    ),
  );
  return h(
    "div.from-earth",
    { class: !isUp && "down", style: `--day:${isUp ? day : 0}` },
    h("p.eyebrow.one-line", {}, `From ${place}`),
    h("canvas.portrait", { width: 320, height: 320, role: "img", "aria-label": picture }),
    h("h3", {}, name),
    h(
      "p.lit",
      {},
      (moment.eclipse?.discs?.percent && stageText(moment.eclipse)) || `${words.percent}% lit`,
    ),
    h(
      "p.where-is",
      {},
      isUp ? `It is ${whereIs(moment.moon.at)}.` : "It is below your horizon now.",
    ),
    eclipse && eclipseButton(now, eclipse),
    moment.eclipse?.body === "sun" && trackButton(),
    today?.quarter &&
      !moment.eclipse?.isUp &&
      h("p.exactly", {}, `Exactly ${today.quarter.name} at ${today.quarter.time} on this day`),
    h("div.shapes", { role: "group", "aria-label": "Choose a shape" }, shapes),
    !covered && h("p.face-credit", {}, "Photo: NASA, public domain"),
  );
}

/**
 * On the day of an eclipse, a way to its peak. While it is under way, the picture says enough.
 * @param {Now} now
 * @param {ShownEclipse} eclipse
 */
function eclipseButton({ controller, moment }, eclipse) {
  if (moment.eclipse) return null;
  return h("button.small", { onclick: () => controller.turnTo(eclipse.peak) }, "Go to the eclipse");
}

/**
 * @param {HTMLCanvasElement | null} canvas
 * @param {Now} now
 */
export function paintPortrait(canvas, { moment }) {
  const ctx = portraitContext(canvas);
  if (!ctx) return;
  const { sun, moon, eclipse } = moment;
  const covered = discsOf(eclipse, "sun");
  if (covered) {
    ctx.scale(0.56, 0.56);
    return drawCoveredSun(ctx, covered, asSeenFacing(moon.at)(covered.offset));
  }
  drawMoonAsSeen(
    ctx,
    moment,
    `rgb(38 46 85 / ${1 - 0.75 * (moon.at[2] > 0 ? daylight(sun.at) : 0)})`,
  );
}

/** @param {Vector} sun */
const daylight = (sun) => ramp(altitude(sun), -14, 3) ** 2;
