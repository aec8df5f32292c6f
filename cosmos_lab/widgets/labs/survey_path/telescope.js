// The building rolls away, the telescope looks up, and starlight finds its way to the robots.

/** @import { Scene } from "./page.js" */

import { h } from "../../core/dom.js";
import { ramp } from "../../sky/geometry.js";
import {
  disc,
  faded,
  label,
  moved,
  path,
  ray,
  rect,
  scatter,
  sparkle,
  starfield,
  upTo,
} from "./marks.js";

const PIVOT = "translate(240 272)";
const [STOWED, RAISED] = [90, 20]; // degrees from straight up

/** @type {(x: number, y: number, size: number) => import("../../core/dom.js").Tag} */
const pine = (x, y, size) =>
  moved(
    `translate(${x} ${y}) scale(${size})`,
    path("pine", "M0-60l10 20h-5l11 19h-7l13 21H3v30h-6V0h-19l13-21h-7l11-19h-5z"),
  );

/** It runs past both sides of the picture, to fill a view that is wider. */
const LANDSCAPE = h(
  "g",
  {},
  starfield(170, 320),
  path(
    "far-hills",
    "M-110 328l52 14 58-4 38-12 30 7 44-17 50 15 60-8 70 12 90-15 110 9 148-12 110 14V430H-110z",
  ),
  path("sands", "M-110 366q180-13 260-6t130 2q-120 14-390 11z"),
  path("hill", "M40 430q130-22 240-46t170-26H750V430z"),
  path("steel", "M165 358v60M315 358v24M165 360l50 46M315 360l-50 32"),
  rect("pier", 214, 356, 52, 74),
  rect("deck", 135, 348, 615, 10),
  path("rail", "M138 348v-18h30v18M153 330v18M138 339h30"),
  upTo(14).map((n) => pine(-97 + 21 * n, 436 - 6 * scatter(n), 0.5 + 0.5 * scatter(n + 20))),
  upTo(18).map((n) => pine(310 + 25 * n, 434 - 9 * scatter(n), 0.6 + 0.4 * scatter(n + 40))),
  path("mount", "M200 348l26-82h28l26 82z"),
);

const BUILDING = h(
  "g",
  {},
  path("wall", "M168 348V204l134-24 134 24V348z"),
  upTo(19).map((n) => path("rib", `M${176 + 14 * n} 210V340`)),
  path("roof", "M162 205l140-26 140 26"),
  rect("door", 204, 290, 32, 58),
  disc("lamp", 220, 280, 4),
  [190, 262, 342, 414].map((x) => disc("wheel", x, 342, 6)),
);

/** Cut open and pointing up, with the middle of the big mirror at 0, 0. */
const TUBE = h(
  "g",
  {},
  path("baffle", "M-58 22V-168H58V22z"),
  upTo(12).map((n) => path("slat", `M-62 ${-166 + 16 * n}h8M54 ${-166 + 16 * n}h8`)),
  path("strut", "M-54-146H54M-54 12L-50-146M54 12L50-146"),
  path("mirror", "M-50-6q18 5 34 6v12h-34zM50-6q-18 5-34 6v12h34z"),
  path("mirror", "M-22-150h44v8q-22 8-44 0z"),
  rect("casing", -22, 30, 44, 18),
  upTo(7).map((n) => path("pin", `M${-15 + 5 * n} 31v8`)),
  path("thread", "M0 48c0 16 30 14 36 -2"),
  rect("casing", 28, 22, 30, 26),
);

/**
 * @param {number} played
 * @returns {Scene}
 */
export function telescope(played) {
  const tilt = STOWED + (RAISED - STOWED) * ramp(played, 0.35, 0.6);
  const shone = ramp(played, 0.6, 0.97);
  const rays = [-45, -31, 31, 45].map((x) =>
    ray(`M${x} -350V${-(x ** 2) / 450}L${0.38 * x} -139L0 30`, shone),
  );
  const art = [
    LANDSCAPE,
    moved(`${PIVOT} rotate(${tilt})`, TUBE, rays, shone === 1 && sparkle(0, 30, 10)),
    moved(`translate(${262 * ramp(played, 0, 0.38)})`, BUILDING),
    faded(
      ramp(played, 0.85, 1),
      label(384, 44, "starlight", "start gold"),
      label(186, 108, "small mirror", "end"),
      label(140, 236, "big mirror", "end"),
      label(140, 296, "robots", "end"),
      path("leader", "M192 110l76 24M146 238l46 18M146 297l60 3"),
    ),
  ];
  return { art };
}
