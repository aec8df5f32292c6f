// The planisphere's card: the date ring on the wheel's rim, and the cover with its hour ring.
// Angles are clockwise from midnight, at the top.

/** @import { Camera } from "./camera.js" */
/** @import { Rings, Wheel } from "../payloads.js" */
/** @import { Content, Props } from "../../../core/dom.js" */

import { h, memoizeLast } from "../../../core/dom.js";
import { DAY, hourText, MONTHS, monthStarts } from "../../clock.js";
import { DEGREE, modulo, unitVector } from "../../geometry.js";
import { DEGREES_A_MINUTE } from "../../planet-tracks.js";
import { COMPASS } from "../../words.js";
import { cameraFor, RING_EDGE } from "./camera.js";

const SKY = 200; // radii, in the drawing's own units
const SEAM = 220; // where the hours meet the dates
const EDGE = SKY * RING_EDGE;
const STARTS = monthStarts(2027); // any year of 365 days
const RED_DAY = STARTS[5] + 20;

/** @returns {(camera: Camera, rings: Rings, instant: number) => Content} */
export function ringDrawer() {
  const [dates, cover] = [memoizeLast(dateRing), memoizeLast(coverWithHours)];
  return ({ centre: [x, y], radius, wheel }, rings, instant) => {
    const half = radius * RING_EDGE;
    const hourAngle = rings.new_year_hour_angle + (instant - rings.red_marks) * DEGREES_A_MINUTE;
    /** @type {(name: string, degrees: number, content: Content) => Content} */
    const turned = (name, degrees, content) =>
      h(`div.${name}`, { style: `rotate:${modulo(-wheel.pole * degrees, 360)}deg` }, content);
    return h(
      "div.rings",
      { style: `left:${x - half}px;top:${y - half}px;width:${2 * half}px`, "aria-hidden": true },
      turned("date-ring", hourAngle - 180, dates(wheel.pole)),
      turned("cover", 0, cover(wheel, rings)),
      // When the red marks meet, they need no pointer.
      Math.abs(instant - rings.red_marks) > 1 &&
        turned("cursor", (360 * (instant + rings.offset)) / DAY, h("i")),
    );
  };
}

/** @param {number} pole */
function dateRing(pole) {
  const angle = (/** @type {number} */ day) => (pole * 360 * day) / 365;
  const months = MONTHS.map((name, month) => {
    const [first, next] = [STARTS[month], STARTS[month + 1]];
    const days = Array.from({ length: next - first }, (_, index) => index + 1);
    const length = (/** @type {number} */ day) => (day === 1 ? EDGE - SEAM : day % 5 ? 3.5 : 6.5);
    return [
      h("path.ticks", {
        d: days.map((day) => spoke(angle(first + day - 1), SEAM, length(day))).join(""),
      }),
      [5, 10, 15, 20, 25].map((day) =>
        around(angle(first + day - 1), SEAM + 12, day, { class: "day" }),
      ),
      around(angle((first + next) / 2), EDGE - 8, name.toUpperCase(), { class: "month" }),
    ];
  });
  return disc(
    h("circle.card", { r: (SEAM + EDGE) / 2, "stroke-width": EDGE - SEAM }),
    months,
    h("path.red-mark", { d: `M0 ${-SEAM}l-6 -8h12z`, transform: `rotate(${angle(RED_DAY)})` }),
  );
}

/**
 * @param {Wheel} wheel
 * @param {Rings} rings
 */
function coverWithHours(wheel, rings) {
  const angle = (/** @type {number} */ hour) => -wheel.pole * 15 * hour;
  const outline = `M${wheel.window.map(([x, y]) => `${SKY * x} ${-SKY * y}`).join("L")}z`;
  const quarters = Array.from({ length: 96 }, (_, index) => index / 4);
  const hours = quarters.filter(Number.isInteger).map((hour) => {
    const name = { 0: "midnight", 12: "noon" }[hour] ?? hourText(hour);
    return around(angle(hour), SKY + 6.5, name, { class: "hour", upright: hour > 6 && hour < 18 });
  });
  return disc(
    h("path.mask", { d: `M0 ${-SKY}a${SKY} ${SKY} 0 1 0 .01 0z${outline}` }),
    h("circle.band", { r: (SKY + SEAM) / 2, "stroke-width": SEAM - SKY + 0.5 }),
    h("path.horizon", { d: outline }),
    h("path.ticks", {
      d: quarters.map((hour) => spoke(angle(hour), SEAM, hour % 1 ? -3.5 : -7.5)).join(""),
    }),
    hours,
    Math.abs(wheel.latitude) < 90 && compassPoints(wheel, rings), // at a pole all ways are one
    title(wheel),
    h("path.red-mark", { d: `M0 ${-SEAM}l-6 8h12z` }),
  );
}

/**
 * Each sits just below the horizon, or just above it where the cover has no room.
 * @param {Wheel} wheel
 * @param {Rings} rings
 */
function compassPoints(wheel, rings) {
  const camera = cameraFor(
    { view: "planisphere", facing: null, layers: [], limiting_magnitude: 0 },
    { zoom: 1, pan: [0, 0], flipped: wheel !== rings.wheels[0] },
    rings,
    1000,
    1000,
  );
  /** @type {(azimuth: number, altitude: number) => number[]} */
  const pixel = (azimuth, altitude) =>
    (camera.project(unitVector([azimuth, altitude])) ?? [1e6, 0]).map(
      (at) => ((at - 500) * SKY) / camera.radius,
    );
  return COMPASS.map((point, index) => {
    const [[x, y], [lowX, lowY]] = [pixel(45 * index, 0), pixel(45 * index, -0.1)];
    if (Math.hypot(x, y) > SKY + 1) return null;
    const step = 10 / Math.hypot(lowX - x, lowY - y);
    const [outside, inside] = [step, -step].map((by) => [x + by * (lowX - x), y + by * (lowY - y)]);
    const [atX, atY] = Math.hypot(...outside) < SKY - 6 ? outside : inside;
    return h("text.point", { x: atX, y: atY, class: index % 2 ? "minor" : null }, point);
  });
}

/**
 * On the cover above the window, if the latitude leaves room.
 * @param {Wheel} wheel
 */
function title({ latitude, pole, reach_deg }) {
  const windowTop = (SKY * Math.max(pole * latitude, 12)) / reach_deg;
  if (SKY - windowTop < 95) return null;
  const y = -(SKY + windowTop) / 2 - 16;
  const where = `${Math.abs(latitude).toFixed(0)}° ${latitude < 0 ? "south" : "north"}`;
  return [
    h("text.remark", { y: y + 37 }, "East and west look swapped, as this map looks up."),
    h("text.title", { y }, "Planisphere"),
    h("text.subtitle", { y: y + 20 }, `for ${Math.abs(latitude) < 0.5 ? "the equator" : where}`),
  ];
}

/** @param {Content[]} content */
const disc = (...content) =>
  h("svg", { viewBox: `${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}` }, content);

/** @type {(degrees: number, from: number, length: number) => string} */
function spoke(degrees, from, length) {
  const [x, y] = [Math.sin(degrees * DEGREE), -Math.cos(degrees * DEGREE)];
  return `M${from * x} ${from * y}l${length * x} ${length * y}`;
}

/** @type {(degrees: number, radius: number, text: Content, props: Props) => Content} */
function around(degrees, radius, text, { upright, ...props }) {
  const transform = `rotate(${degrees}) translate(0 ${-radius}) rotate(${upright ? 180 : 0})`;
  return h("text", { transform, ...props }, text);
}
