// Following starlight through the survey, one stop at a time.

/** @import { RenderProps } from "@anywidget/types" */
/** @import { Scene, State, Traits } from "./page.js" */
/** @import { Stop, Target } from "./payloads.js" */

import { dialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { mount } from "../../core/frame.js";
import { glider } from "../../core/glide.js";
import { listen } from "../../core/rpc.js";
import { shareSettings } from "../settings.js";
import { fibre } from "./fibre.js";
import { HEIGHT, WIDTH } from "./marks.js";
import { robots } from "./robots.js";
import { route } from "./route.js";
import { sources } from "./sources.js";
import { spectrograph } from "./spectrograph.js";
import { spectrum } from "./spectrum.js";
import { telescope } from "./telescope.js";

const SECONDS = { telescope: 5, robots: 3, fibre: 2, spectrograph: 4, spectrum: 3 };

/** @param {RenderProps<Traits>} context */
export function render({ model, el, signal }) {
  const frame = mount(el, "survey-path", "Survey Path");
  const screen = model.get("_screen");
  const { stops, targets, patches } = screen;
  const [settings, changeSettings] = shareSettings(model, signal, () =>
    change({ stop: chosenStop() }),
  );
  /** @returns {Stop} */
  const chosenStop = () => stops.find(({ key }) => key === settings.stop) ?? stops[0];
  const visit = (/** @type {Stop} */ { key }) => changeSettings({ stop: key });
  const glide = glider(signal, draw);
  /** @returns {Omit<State, "stop">} */
  const untouched = () => ({
    played: Object.fromEntries(stops.map(({ key }) => [key, 0])),
    ...{ patch: 0, target: targets[0], known: new Set(), showsSources: false },
  });
  /** @type {State} */
  const state = { stop: chosenStop(), ...untouched() };
  const played = () => state.played[state.stop.key];

  /** @type {Record<Stop["key"], () => Scene>} */
  const scenes = {
    telescope: () => telescope(played()),
    robots: () => robots(played(), screen, state.patch),
    fibre: () => fibre(played()),
    spectrograph: () => spectrograph(played(), screen),
    spectrum: () => spectrum(played(), screen, state, read),
  };

  /** @param {number} share */
  function playTo(share) {
    state.played[state.stop.key] = share;
    if (state.stop.key === "spectrum" && share === 1) state.known.add(state.target);
  }

  /** @param {Partial<State>} changes */
  function change(changes) {
    glide.stop();
    Object.assign(state, changes);
    draw();
  }

  /** @param {number} from */
  const play = (from) => glide.start(from, 1, SECONDS[state.stop.key] * (1 - from), playTo);

  /** @param {number} share */
  function slide(share) {
    playTo(share);
    change({});
  }

  /** @param {Target} target */
  function read(target) {
    state.target = target;
    play(0);
  }

  function newPatch() {
    state.patch = (state.patch + 1) % patches.length;
    play(0);
  }

  function startAgain() {
    Object.assign(state, untouched());
    visit(stops[0]);
  }

  /** @returns {[string, () => void]} the one obvious thing to do */
  function nextAction() {
    if (glide.isMoving()) return ["Pause", () => change({})];
    if (played() < 1) return [state.stop.action, () => play(played())];
    const stop = stops[stops.indexOf(state.stop) + 1];
    if (stop) return [`Next: the ${stop.name.toLowerCase()}`, () => visit(stop)];
    const unread = targets.find((target) => !state.known.has(target));
    return unread ? ["Read another stripe", () => read(unread)] : ["Start again", startAgain];
  }

  function story() {
    const { key, before, after } = state.stop;
    if (played() < 1) return before;
    return key === "spectrum" ? `${after} ${state.target.verdict}` : after;
  }

  function panel() {
    const { key, title, fact, action } = state.stop;
    const [words, onclick] = nextAction();
    return h(
      "div.panel",
      { inert: state.showsSources },
      h("p.eyebrow.soft", {}, `Stop ${stops.indexOf(state.stop) + 1} of ${stops.length}`),
      h("h3", {}, title),
      h("p.story", {}, story()),
      key === "spectrum" && played() === 1 && h("p.soft", {}, state.target.source),
      key === "robots" && played() === 1 && h("button", { onclick: newPatch }, "New patch of sky"),
      h("p.fact", {}, h("b", {}, fact[0]), " ", fact[1]),
      h("input", {
        ...{ type: "range", max: 100, step: 2, value: 100 * played() },
        "aria-label": `${action}, a little at a time`,
        oninput: (/** @type {{ target: HTMLInputElement }} */ event) =>
          slide(event.target.valueAsNumber / 100),
      }),
      h("button.primary", { onclick, "data-start": "" }, words),
    );
  }

  function draw() {
    const { key, picture, title } = state.stop;
    const inert = state.showsSources;
    frame.draw(() => {
      const { under, art, over } = scenes[key]();
      const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
      const drawing = h("svg", { viewBox, role: "img", "aria-label": picture }, art);
      return [
        h("div.top", { inert }, route(stops, state, visit)),
        h(`div.view.at-${key}`, { inert }, h("div.scene", { key }, under, drawing, over)),
        panel(),
        h(
          "div.foot",
          { inert },
          h("span.soft", {}, "The Sloan Digital Sky Survey, at Apache Point"),
          h("button", { onclick: () => change({ showsSources: true }) }, "Numbers and sources"),
        ),
        inert &&
          dialog("Numbers and sources", () => change({ showsSources: false }), sources(screen)),
      ];
    });
    if (!glide.isMoving()) frame.announce(`${title}. ${story()}`);
  }

  listen(model, "change:_restarts", () => change(untouched()), signal);
  draw();
}
