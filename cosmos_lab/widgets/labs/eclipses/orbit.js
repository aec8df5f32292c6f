// The model Moon at any point of the year, and the two pictures of where it is.

/** @import { Models } from "./payloads.js" */

import { h } from "../../core/dom.js";
import { clamp, DEGREE } from "../../sky/geometry.js";
import { ball, cones } from "./parts.js";

export const STEEPER = 3; // than the truth, in the view of the whole orbit

const [EARTHS_ORBIT, MOONS_ORBIT] = [152, 66];
const [SIN, COS] = [Math.sin(24 * DEGREE), Math.cos(24 * DEGREE)]; // of how far down we look
const STRIP = { wide: 430, high: 74 }; // half of each, in thousands of km

/**
 * Angles are in radians, from where the Moon's orbit climbs through the Earth's.
 * @param {Models} models
 * @param {number} turn among the new and full Moons, or between two
 * @param {number} tilt in degrees
 */
export function modelMoon({ moons }, turn, tilt) {
  const before = Math.min(Math.floor(turn), moons.length - 2);
  const [one, next] = [moons[before], moons[before + 1]];
  /** @param {"from_node" | "distance" | "day"} name */
  const between = (name) => one[name] + (turn - before) * (next[name] - one[name]);
  const [angle, distance] = [between("from_node") * DEGREE, between("distance")];
  const fromSun = Math.PI * (turn + (moons[0].body === "moon" ? 1 : 0));
  const height = distance * Math.sin(tilt * DEGREE) * Math.sin(angle);
  return { angle, fromSun, distance, height, day: between("day") };
}

/** @typedef {ReturnType<typeof modelMoon>} Moon */

/**
 * The tilt leans the same way all year, while the Earth carries it round the Sun.
 * @param {Moon} moon
 * @param {number} tilt
 */
export function roundTheSun({ angle, fromSun }, tilt) {
  const lean = STEEPER * tilt * DEGREE;
  /** @type {(radius: number, at: number, lean?: number) => number[]} right, down and nearness */
  function project(radius, at, lean = 0) {
    const [across, near] = [radius * Math.sin(at), radius * Math.cos(at)];
    return [across * Math.cos(lean), near * SIN - across * Math.sin(lean) * COS, near];
  }
  /** @type {(from: number) => string} */
  const half = (from) =>
    Array.from({ length: 25 }, (_, n) =>
      project(MOONS_ORBIT, from + (n * Math.PI) / 24, lean).slice(0, 2),
    ).join(" ");
  const outwards = angle - fromSun + Math.PI;
  const [x, y, nearness] = project(EARTHS_ORBIT, outwards);
  const [moonX, moonY, moonNearness] = project(MOONS_ORBIT, angle, lean);
  const [shadowX, shadowY] = project(MOONS_ORBIT + 10, outwards);
  const facing = `rotate(${Math.atan2(y, x) / DEGREE})`;
  const satellite = h(
    "g",
    { transform: `translate(${moonX} ${moonY})` },
    h("path.drop", { d: `M0 0V${MOONS_ORBIT * Math.cos(angle) * SIN - moonY}` }),
    h("g", { transform: facing }, ball("moon", 0, 0, 7)),
  );
  const earth = h(
    "g",
    { transform: `translate(${x} ${y})` },
    h("polyline.under", { points: half(Math.PI) }),
    h("ellipse.level", { rx: MOONS_ORBIT, ry: MOONS_ORBIT * SIN }),
    h("path.shade", { d: `M0-11L${Math.hypot(shadowX, shadowY)}-7v14L0 11Z`, transform: facing }),
    moonNearness < 0 && satellite,
    h("g", { transform: facing }, ball("earth", 0, 0, 11)),
    h("polyline.over", { points: half(0) }),
    moonNearness >= 0 && satellite,
  );
  const label =
    "Earth goes round the Sun, and the Moon’s tilted orbit leans the same way all year.";
  return h(
    "svg",
    { viewBox: "-232 -112 464 224", role: "img", "aria-label": label },
    h("ellipse.plane", { rx: EARTHS_ORBIT, ry: EARTHS_ORBIT * SIN }),
    h("path.ray", { d: `M0 0L${x} ${y}` }),
    nearness < 0 && earth,
    [34, 27, 21].map((r) => h("circle.glare", { r })),
    h("circle.sun", { r: 17 }),
    nearness >= 0 && earth,
  );
}

/**
 * @param {Models} models
 * @param {Moon} moon
 * @param {string} label
 */
export function fromTheSide({ earth, moon: radius, narrowing }, moon, label) {
  const [x, y] = [(-moon.distance * Math.cos(moon.fromSun)) / 1000, -moon.height / 1000];
  const landsOnEarth = Math.abs(y) < earth / 1000 && x < -earth / 1000;
  const viewBox = [-STRIP.wide, -STRIP.high, 2 * STRIP.wide, 2 * STRIP.high].join(" ");
  return h(
    "svg",
    { viewBox, role: "img", "aria-label": label },
    h("path.ray", { d: `M${-STRIP.wide} 0H${STRIP.wide}` }),
    cones({ x: 0, y: 0, r: earth / 1000, end: STRIP.wide }, narrowing),
    cones(
      { x, y, r: radius / 1000, end: landsOnEarth ? 0 : Math.min(STRIP.wide, x + 440) },
      narrowing,
    ),
    ball("earth", 0, 0, earth / 1000),
    ball("moon", x, y, radius / 1000),
    h("circle.finder", { cx: x, cy: y, r: 8 }),
    h("text", { x: clamp(x, -390, 390), y: y + (y > 30 ? -14 : 26) }, "Moon"),
    h("text", { y: y > 0 ? -14 : 28 }, "Earth"),
  );
}
