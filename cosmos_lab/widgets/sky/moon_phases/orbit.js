// The Sun, the Earth and the Moon from above the student's own pole. The Sun is off to the right.

/** @import { Now } from "./page.js" */
/** @import { Content } from "../../core/dom.js" */

import { h } from "../../core/dom.js";
import { daysLater } from "../clock.js";
import { cross, DEGREE, dot, ECLIPTIC_POLE, shortWay, unit } from "../geometry.js";
import { within } from "../planet-tracks.js";
import { movedRound } from "./system.js";

const [ORBIT, EARTH, MOON] = [112, 27, 15];
/** @type {Record<string, number>} */
const KEY_DAYS = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 7,
  PageDown: -7,
};

/** @returns {(now: Now) => Content} */
export function orbitDrawer() {
  /** @type {number | null} */
  let held = null;
  return (now) => {
    const { controller, tracks, southern, elongation, words } = now;
    // From the north, east is anticlockwise. The page's angles run clockwise.
    const way = southern ? 1 : -1;

    /** @param {PointerEvent} event */
    function follow(event) {
      if (held !== event.pointerId) return;
      const { clientX, clientY, currentTarget } = event;
      const toDrawing = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
      if (Math.hypot(x, y) < EARTH) return;
      const degrees = shortWay((way * Math.atan2(y, x)) / DEGREE - elongation);
      const instant = movedRound(tracks, controller.instant, degrees);
      if (instant !== controller.instant) controller.turnTo(instant);
    }
    const control = {
      role: "slider",
      tabindex: 0,
      "aria-label": "The Moon’s place in its orbit",
      ...{ "aria-valuemin": 0, "aria-valuemax": 360, "aria-valuenow": Math.round(elongation) },
      "aria-valuetext": `${Math.round(Math.abs(shortWay(elongation)))}° from the Sun: ${words.phase}`,
      /** @param {PointerEvent} event */
      onpointerdown(event) {
        if (event.button) return;
        held = event.pointerId;
        /** @type {Element} */ (event.currentTarget).setPointerCapture(held);
        follow(event);
      },
      onpointermove: follow,
      onlostpointercapture() {
        held = null;
      },
      /** @param {KeyboardEvent} event */
      onkeydown(event) {
        if (!(event.key in KEY_DAYS)) return;
        event.preventDefault();
        controller.turnTo(
          within(tracks, daysLater(tracks, controller.instant, KEY_DAYS[event.key])),
        );
      },
    };
    return h(
      "svg.from-above",
      { viewBox: "-178 -150 358 300", preserveAspectRatio: "xMaxYMid", ...control },
      sunlight(),
      h("path.shadow", { d: `M0 ${-EARTH}L-400 ${-EARTH + 22}v${2 * EARTH - 44}L0 ${EARTH}z` }),
      h("text.faint", { x: -154, y: -7 }, "Earth’s"),
      h("text.faint", { x: -154, y: 7 }, "shadow"),
      path(way),
      earth(now, way),
      moon(now, way),
    );
  };
}

function sunlight() {
  const rays = [-120, -80, -40, 40, 80, 120].map(
    (y) => `M${150 + y ** 2 / 480} ${y}h-20m6 -4l-6 4l6 4`,
  );
  return [
    h("path.rays", { d: rays.join("") }),
    h("circle.sun-glow", { cx: 356, r: 206 }),
    h("circle.sun", { cx: 356, r: 196 }),
    h("text.on-sun", { x: 170, y: 0, transform: "rotate(90 170 0)" }, "Sun"),
  ];
}

/** @param {number} way */
function path(way) {
  const arrows = [45, 135, 225, 315].map((degrees) =>
    h("path.arrow", {
      d: `M${ORBIT - 4} ${-3 * way}l4 ${6 * way}l4 ${-6 * way}`,
      transform: `rotate(${degrees})`,
    }),
  );
  return [
    h("circle.track", { r: ORBIT }),
    arrows,
    h("text.faint", { y: way * (ORBIT + 27) }, "first quarter"),
    h("text.faint", { y: -way * (ORBIT + 27) }, "last quarter"),
    h("text.faint", { x: ORBIT + 19, y: -23 }, "new"),
    h("text.faint", { x: -ORBIT - 36, y: -33 }, "full"),
  ];
}

/**
 * With the student standing on it, wherever its spin has carried them.
 * @param {Now} now
 * @param {number} way
 */
function earth({ moment }, way) {
  const [zenith, sunward] = [moment.toHorizon[2], unit(moment.sun.km)];
  const [x, y] = [dot(zenith, sunward), way * dot(zenith, cross(ECLIPTIC_POLE, sunward))];
  const lean = Math.atan2(y, x) / DEGREE;
  // The word is wider than it is tall, so it stands further off at the sides.
  const head = EARTH * Math.hypot(x, y) + 27 + 7 * Math.abs(Math.cos(lean * DEGREE));
  return [
    h("circle.earth-night", { r: EARTH }),
    h("path.earth-day", { d: rightHalf(EARTH) }),
    h(
      "g.you",
      { transform: `translate(${EARTH * x} ${EARTH * y}) rotate(${lean})` },
      h("path.limbs", { d: "M0 -3L6 0L0 3M6 0h6M8 -4l3 4l-3 4" }),
      h("circle", { cx: 14.5, r: 2.6 }),
    ),
    h("text.you", { x: head * Math.cos(lean * DEGREE), y: head * Math.sin(lean * DEGREE) }, "you"),
  ];
}

/**
 * @param {Now} now
 * @param {number} way
 */
function moon({ elongation, shadow }, way) {
  const degrees = way * elongation;
  const [x, y] = [Math.cos, Math.sin].map((part) => ORBIT * part(degrees * DEGREE));
  return h(
    "g",
    { transform: `translate(${x} ${y})` },
    h("circle.moon-night", { r: MOON }),
    h("path.moon-day", { d: rightHalf(MOON), class: shadow.eclipse }),
    h("path.near-side", {
      d: `M0 ${-MOON - 4}a${MOON + 4} ${MOON + 4} 0 0 1 0 ${2 * MOON + 8}z`,
      transform: `rotate(${degrees + 180})`,
    }),
  );
}

/** @param {number} radius */
const rightHalf = (radius) => `M0 ${-radius}a${radius} ${radius} 0 0 1 0 ${2 * radius}z`;
