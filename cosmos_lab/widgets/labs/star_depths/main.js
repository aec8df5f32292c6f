// A star pattern from Earth and from the side, and a close look at the dot that marks the Sun.

/** @import { RenderProps } from "@anywidget/types" */
/** @import { State, Traits } from "./page.js" */
/** @import { Pattern, SolarSystem, Star } from "./payloads.js" */

import { dialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { mount } from "../../core/frame.js";
import { glider } from "../../core/glide.js";
import { listen } from "../../core/rpc.js";
import { clamp } from "../../sky/geometry.js";
import { shareSettings } from "../settings.js";
import { camera, SIDE } from "./camera.js";
import { roughly } from "./marks.js";
import { card, facts, table } from "./panel.js";
import { CLOSEST, closeUp, solarScene, solarStory } from "./solar-system.js";
import { sources } from "./sources.js";
import { starScene } from "./stars.js";

const APART = 60; // degrees of swing, by which the figure has plainly come apart
const DEGREES_A_PIXEL = 0.25;

/** What the play button and the slider do, among the stars and beside the Sun. */
const JOURNEYS = {
  swing: { end: SIDE, seconds: 5, label: "Viewpoint", go: "Swing round", back: "Back to Earth" },
  zoom: { end: CLOSEST, seconds: 12, label: "Zoom", go: "Zoom in", back: "Zoom out" },
};

/** @param {RenderProps<Traits>} context */
export function render({ model, el, signal }) {
  const frame = mount(el, "star-depths", "Star Depths");
  const { patterns, solar_system: solarSystem } = model.get("_screen");
  const [settings, changeSettings] = shareSettings(model, signal, () =>
    change({ pattern: chosenPattern(), swing: 0, zoom: null, chosen: null }),
  );
  /** @returns {Pattern} */
  const chosenPattern = () => patterns.find(({ name }) => name === settings.pattern) ?? patterns[0];
  const glide = glider(signal, draw);
  /** @type {State} */
  const state = {
    pattern: chosenPattern(),
    ...{ swing: 0, zoom: null, chosen: null, known: new Set(), showsSources: false },
    size: { width: 620, height: 430 },
  };
  const journey = () => JOURNEYS[state.zoom === null ? "swing" : "zoom"];
  const progress = () => state.zoom ?? state.swing;

  /** @param {number} value */
  function travelTo(value) {
    state[state.zoom === null ? "swing" : "zoom"] = clamp(value, 0, journey().end);
    if (state.swing >= APART) for (const star of state.pattern.stars) state.known.add(star);
  }

  /** @param {Partial<State>} changes */
  function change(changes) {
    glide.stop();
    Object.assign(state, changes);
    draw();
  }

  /** @param {number} value */
  function slide(value) {
    travelTo(value);
    change({});
  }

  function play() {
    if (glide.isMoving()) return change({});
    const { end, seconds } = journey();
    const to = progress() === end ? 0 : end;
    glide.start(progress(), to, (seconds * Math.abs(to - progress())) / end, travelTo);
  }

  /** @param {Star} star */
  function choose(star) {
    state.known.add(star);
    if (state.zoom !== null) return change({ chosen: star, zoom: null });
    state.chosen = star;
    draw();
  }

  function visitSun() {
    change({ swing: SIDE, zoom: 0, chosen: null });
    play();
  }

  /** @param {PointerEvent} event */
  function drag({ buttons, movementX, currentTarget, pointerId }) {
    if (!buttons || dragged === null) return;
    dragged += movementX;
    // Capturing the pointer any sooner would swallow a click on a star.
    if (Math.abs(dragged) < 5) return;
    /** @type {Element} */ (currentTarget).setPointerCapture(pointerId);
    slide(progress() + movementX * DEGREES_A_PIXEL);
  }
  /** @type {number | null} pixels, since the pointer went down on the picture */
  let dragged = null;

  /** @param {Pattern} pattern */
  const patternButton = (pattern) =>
    h(
      "button",
      {
        "aria-pressed": pattern === state.pattern,
        onclick: () => changeSettings({ pattern: pattern.name }),
      },
      pattern.name,
    );

  function controls() {
    const { end, label, go, back } = journey();
    const action = progress() === end ? back : go;
    return h(
      "div.controls",
      { inert: state.showsSources },
      h("button.primary", { onclick: play, "data-start": "" }, glide.isMoving() ? "Pause" : action),
      h("input.grow", {
        ...{ type: "range", max: end, step: 2, value: progress() },
        "aria-label": label,
        "aria-valuetext": caption(state, solarSystem)[0],
        oninput: (/** @type {{ target: HTMLInputElement }} */ event) =>
          slide(event.target.valueAsNumber),
      }),
      state.zoom === null
        ? h("button.visit", { onclick: visitSun }, "Find the Solar System")
        : h("button.visit", { onclick: () => change({ zoom: null }) }, "Back to the stars"),
    );
  }

  function draw() {
    const [[viewpoint, key], told] = [caption(state, solarSystem), story(state, solarSystem)];
    const picture = h(
      "svg",
      {
        role: "img",
        "aria-label": `${state.pattern.name}. ${viewpoint}. The table gives the distances.`,
        onpointerdown: () => (dragged = 0),
        onpointerleave: () => (dragged = null),
        onpointermove: drag,
      },
      state.zoom === null ? starScene(state, choose, visitSun) : solarScene(state, solarSystem),
    );
    const inert = state.showsSources;
    frame.draw(() => [
      h(
        "div.choices",
        { role: "group", "aria-label": "Star pattern", inert },
        patterns.map(patternButton),
      ),
      h(
        "div.sky",
        { inert },
        picture,
        h("div.caption", {}, h("p.eyebrow", {}, viewpoint), h("p", {}, key)),
      ),
      h("p.story", {}, told),
      controls(),
      h(
        "div.panel",
        { inert },
        table(state, choose),
        card(state),
        h(
          "button.how",
          { onclick: () => change({ showsSources: true }) },
          "Source: Hipparcos. How do we know?",
        ),
      ),
      inert &&
        dialog("How do we know?", () => change({ showsSources: false }), sources(state.pattern)),
    ]);
    if (glide.isMoving()) return;
    const { chosen } = state;
    const aboutStar = chosen ? [chosen.name, ...facts(chosen).map((row) => row.join(" "))] : [];
    frame.announce([...aboutStar, `${chosen?.words.note ?? ""} ${told}`].join(". "));
  }

  const restart = () => change({ known: new Set(), showsSources: false });
  listen(model, "change:_restarts", restart, signal);
  draw();
  const watcher = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return; // scrolled out of sight
    state.size = { width: contentRect.width, height: contentRect.height };
    draw();
  });
  watcher.observe(/** @type {Element} */ (frame.root.querySelector(".sky")));
  signal.addEventListener("abort", () => watcher.disconnect());
}

/**
 * Where we are looking from, and how to read the picture.
 * @param {State} state
 * @param {SolarSystem} solarSystem
 */
function caption(state, solarSystem) {
  const { pattern, swing, zoom, size } = state;
  if (zoom !== null) return [`Magnified ${roughly(closeUp(state, solarSystem).times)} times`, ""];
  if (swing === 0) return ["From Earth", "Bigger dots look brighter."];
  if (swing < SIDE) return [`Swung round ${Math.round(swing)}°`, ""];
  const { stretch } = camera(pattern, swing, size);
  const stretched = stretch > 1 ? ` · heights stretched ${stretch} times` : "";
  return [`From the side${stretched}`, "Bigger dots give more light. Bars show the uncertainty."];
}

/**
 * @param {State} state
 * @param {SolarSystem} solarSystem
 */
function story(state, solarSystem) {
  if (state.zoom !== null) return solarStory(state, solarSystem);
  if (state.swing >= APART) return state.pattern.moral;
  if (state.swing > 0) return "You are flying out into space. The stars stay still: only you move.";
  if (state.chosen) return state.chosen.words.guess;
  return `This is ${state.pattern.title}, as we see it. Are its stars really side by side? Guess which is the nearest. Then swing round.`;
}
