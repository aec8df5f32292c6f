// The same three from the side, to scale, which shows why the Moon nearly always misses the shadow.

/** @import { Now } from "./page.js" */

import { h } from "../../core/dom.js";
import { shortWay } from "../geometry.js";
import { EARTH_RADIUS_KM } from "../planet-tracks.js";
import { MOON_RADIUS } from "./system.js";

const SCALE = 4.1; // to one Earth radius
const SHADOW_LENGTH = 217; // Earth radii
const NEARLY_FULL_DEG = 22; // any nearer, and the two touch in the picture from above

/** @param {Now} now */
export function sideView(now) {
  const solar = now.moment.eclipse?.body === "sun" ? now.moment.eclipse : null;
  const { behind, north, radius, eclipse } = now.shadow;
  const [x, y] = [-SCALE * behind, SCALE * north * (now.southern ? 1 : -1)];
  const isBeside = !eclipse && behind > 0 && Math.abs(north) < radius + MOON_RADIUS;
  return h(
    "div.side-view",
    {},
    h(
      "svg",
      { viewBox: "-275 -31 550 62", "aria-hidden": true },
      h("text.faint", { x: behind > 0 ? 180 : -180, y: -21 }, "From the side, to scale"),
      h("path.shadow", { d: `M0 ${-SCALE}L${-SCALE * SHADOW_LENGTH} 0L0 ${SCALE}z` }),
      solar &&
        h("path.shadow", {
          d: `M${x} ${y - SCALE * MOON_RADIUS}v${2 * SCALE * MOON_RADIUS}L0 ${y}z`,
        }),
      h("circle.earth-day", { r: SCALE }),
      h("text.faint", { y: y > 0 ? -14 : 15 }, "Earth"),
      h("circle.moon-day", { cx: x, cy: y, r: SCALE * MOON_RADIUS, class: eclipse }),
      h("circle.near-side", { cx: x, cy: y, r: 7 }),
      Math.abs(behind) > 14 &&
        h(
          "text.you.start",
          { x: x + (behind > 0 ? 12 : -48), y },
          isBeside ? "Moon, off to one side" : "Moon",
        ),
    ),
    h("p.conclusion", { class: solar?.isUp && "safety" }, conclusion(now)),
  );
}

/** @param {Now} now */
function conclusion({ shadow, elongation, moment, southern }) {
  if (moment.eclipse) return duringEclipse(moment.eclipse);
  const dark = Math.round(100 * (1 - moment.moonLit));
  if (Math.abs(shortWay(elongation - 180)) > NEARLY_FULL_DEG) {
    return `The Moon is nowhere near Earth’s shadow, yet ${dark}% of its face is dark. That part is turned away from the Sun.`;
  }
  if (Math.abs(shadow.north) < shadow.radius + MOON_RADIUS) {
    const km = Number((shadow.miss * EARTH_RADIUS_KM).toPrecision(2)).toLocaleString("en");
    return `The Moon is level with Earth’s shadow, but ${km} km to one side. A few times a year they meet, in an eclipse.`;
  }
  const side = shadow.north > 0 !== southern ? "above" : "below";
  return `From above, the Moon seems to touch Earth’s shadow. But its path is tilted, so it is ${side} it, in sunlight.`;
}

/** @param {import("../page.js").EclipseNow} eclipse */
function duringEclipse({ body, isUp, safety, discs, look }) {
  if (body === "sun") {
    if (isUp) return safety;
    return "The Moon’s shadow is on the Earth now, in an eclipse of the Sun. You are outside it.";
  }
  const [stage, kind] = [discs?.stage, look?.stages.at(-1)?.kind];
  const what = `This is a ${kind} lunar eclipse`;
  if (stage === "penumbral") {
    const end = stage === kind ? "" : ", in its faintest stage";
    return `The Moon is level with Earth’s shadow, and in its pale edge. ${what}${end}.`;
  }
  const rest = stage === kind ? ". It lasts only a few hours." : ", in its partial stage.";
  return `The Moon really is in Earth’s shadow now. ${what}${rest}`;
}
