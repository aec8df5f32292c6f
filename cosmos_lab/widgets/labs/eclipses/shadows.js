// The Shadows tab: one eclipse to scale, and how it looks from each part of the shadow.

/** @import { Content } from "../../core/dom.js" */
/** @import { App } from "./page.js" */

import { h } from "../../core/dom.js";
import { figures } from "../../core/words.js";
import { slider } from "../controls.js";
import { nearestStop } from "../settings.js";
import { ball, bodyButtons, cones, discCanvas, faceCredit, paintDisc, safety } from "./parts.js";

const UNIT = 50; // km, in the close-up's drawing
const CLOSE_UP = {
  sun: { left: -400, wide: 560, high: 140 },
  moon: { left: -640, wide: 1040, high: 260 },
};

/** @param {App} app */
export function chosen({ models, state }) {
  const { offsets, stops } = models.shadows[state.body];
  const at = nearestStop(offsets, state.offset);
  const stop = nearestStop(
    stops.map(({ distance }) => distance),
    state.distance,
  );
  const shadow = stops[stop];
  return { offsets, stops, at, stop, shadow, offset: offsets[at], sight: shadow.sights[at] };
}

/** @param {number} radius in km */
export const width = (radius) =>
  `${figures(Number((2 * Math.abs(radius)).toPrecision(2)))}\u00a0km`;

/** @param {App} app */
export const news = (app) => chosen(app).sight.words;

/** @type {(root: Element, app: App) => void} */
export function paint(root, app) {
  const { sight } = chosen(app);
  paintDisc(root, app.state.body, sight.stage ? sight : null, [0, -sight.apart]);
}

/** @param {App} app */
export function draw(app) {
  const isSolar = app.state.body === "sun";
  const { sight } = chosen(app);
  return [
    h(
      "figure.space.whole",
      {},
      h("figcaption", {}, h("b", {}, "To scale"), "The Sun is 400 times farther off, to the left."),
      wholeWay(app),
    ),
    h(
      "div.close",
      {},
      h("figure.space", {}, h("figcaption", {}, h("b", {}, "Close up"), sizes(app)), closeUp(app)),
      h(
        "div.sight",
        {},
        h(
          "figure.space",
          {},
          h(
            "figcaption",
            {},
            h("b", {}, isSolar ? "What you see" : "Seen from Earth"),
            faceCredit(app.state.body),
          ),
          discCanvas(sight.words),
          h("p.verdict", { class: sight.stage && "hit" }, sight.words),
        ),
        safety(isSolar ? app.models.safety : "This is safe to look at."),
      ),
    ),
    controls(app),
  ];
}

/** @param {App} app */
function sizes(app) {
  const { dark, pale } = chosen(app).shadow;
  const core = dark > 0 ? `Dark shadow: ${width(dark)} wide.` : "The dark shadow falls short.";
  return `${core} Pale shadow: ${width(pale)}. Earth: ${width(app.models.earth)}.`;
}

/**
 * The ball that casts the shadow, and the one that it falls on, which is at the origin.
 * @type {(app: App, unit: number, end: number) => Content}
 */
function scene(app, unit, end) {
  const { earth, moon, narrowing } = app.models;
  const { shadow, offset } = chosen(app);
  const x = -shadow.distance / unit;
  if (app.state.body === "moon") {
    return [
      ball("moon", 0, -offset / unit, moon / unit),
      cones({ x, y: 0, r: earth / unit, end }, narrowing),
      ball("earth", x, 0, earth / unit),
    ];
  }
  return [
    cones({ x, y: 0, r: moon / unit, end: 0 }, narrowing),
    ball("earth", 0, 0, earth / unit),
    ball("moon", x, 0, moon / unit),
  ];
}

/** @param {App} app */
function wholeWay(app) {
  const names = app.state.body === "sun" ? ["Moon", "Earth"] : ["Earth", "Moon"];
  const label = `The ${names[0]} casts a long, thin shadow towards the ${names[1]}.`;
  return h(
    "svg",
    { viewBox: "-850 -23 900 52", role: "img", "aria-label": label },
    scene(app, 500, 50),
    app.state.body === "moon" && h("circle.finder", { cy: -chosen(app).offset / 500, r: 6 }),
    h("text", { x: -chosen(app).shadow.distance / 500, y: 25 }, names[0]),
    h("text", { x: app.state.body === "moon" ? -34 : 0, y: 25 }, names[1]),
  );
}

/** @param {App} app */
function closeUp(app) {
  const isSolar = app.state.body === "sun";
  const { left, wide, high } = isSolar ? CLOSE_UP.sun : CLOSE_UP.moon;
  const { shadow, offset, sight } = chosen(app);
  /** @param {PointerEvent} event */
  function point({ buttons, clientX, clientY, currentTarget }) {
    const toPicture = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM()?.inverse();
    const { y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    if (buttons) app.choose({ offset: -y * UNIT });
  }
  const [x, size] = [left + 0.17 * wide, `font-size: ${high / 10}px`];
  return h(
    "svg.close-up",
    {
      viewBox: [left, -high, wide, 2 * high].join(" "),
      role: "img",
      "aria-label": `${sizes(app)} ${sight.words}`,
      onpointerdown: point,
      onpointermove: point,
    },
    scene(app, UNIT, wide),
    isSolar
      ? ground(app)
      : [
          h("circle.finder", { cy: -offset / UNIT, r: app.models.moon / UNIT }),
          h("text", { x: 90, y: 8 - offset / UNIT, style: size }, "Moon"),
        ],
    h("text", { x, y: (-0.74 * shadow.pale) / UNIT, style: size }, "pale shadow"),
    h(
      "text",
      { x, y: isSolar ? -10 : 8, style: size },
      shadow.dark > 0 ? "dark shadow" : "ring of Sun",
    ),
  );
}

/**
 * The shadow where it lands, and the watcher.
 * @param {App} app
 */
function ground(app) {
  const { shadow, offset } = chosen(app);
  const radius = app.models.earth / UNIT;
  /** @param {number} km north of the middle */
  const onEdge = (km) => [-Math.sqrt(radius ** 2 - (km / UNIT) ** 2), -km / UNIT];
  /** @type {(name: string, km: number) => Content} */
  const patch = (name, km) =>
    h("path", { class: name, d: `M${onEdge(km)}A${radius} ${radius} 0 0 0 ${onEdge(-km)}` });
  const [x, y] = onEdge(offset);
  return [
    patch("pale-ground", shadow.pale),
    patch("dark-ground", Math.abs(shadow.dark)),
    h("circle.watcher", { cx: x, cy: y, r: 5 }),
    h("text.you", { x: x + 26, y: y + 5 + offset / UNIT / 9 }, "you"),
  ];
}

/** @param {App} app */
function controls(app) {
  const { offsets, stops, at, stop, shadow, offset } = chosen(app);
  const place = offset
    ? `${figures(Math.abs(offset))} km ${offset > 0 ? "north" : "south"}`
    : "the middle";
  const distance = `${figures(shadow.distance)} km`;
  const name = app.state.body === "sun" ? "Where you stand" : "Where the Moon is";
  return h(
    "div.knobs",
    {},
    bodyButtons(app),
    slider(
      { name, reading: place, spoken: place, ends: ["south", "middle", "north"] },
      at,
      offsets.length,
      (to) => app.choose({ offset: offsets[to] }),
    ),
    slider(
      {
        name: "Moon’s distance",
        reading: distance,
        spoken: distance,
        ends: ["nearest", "farthest"],
      },
      stop,
      stops.length,
      (to) => app.choose({ distance: stops[to].distance }),
    ),
  );
}
