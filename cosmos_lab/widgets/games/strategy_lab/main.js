// The strategy lab. The page drives a run, by asking Python for one short batch after another.

/** @import { RenderProps } from "@anywidget/types" */
/** @import { App, DialogName, Traits } from "./page.js" */

import { h } from "../../core/dom.js";
import { mount } from "../../core/frame.js";
import { hostOf } from "../../core/hosts/host.js";
import { connect, listen } from "../../core/rpc.js";
import { playBar, topBar, verdict } from "./bars.js";
import { DIALOGS } from "./dialogs.js";
import { lanes } from "./lanes.js";

const SLOW_MS = 3000;

/** @param {RenderProps<Traits>} context */
export function render({ model, el, signal }) {
  const frame = mount(el, "survey strategy-lab", "Strategy Lab");
  const [ask, host] = [connect(model, frame.warn, signal), hostOf(model)];
  /** @type {DialogName | null} */
  let dialog = null;
  /** @type {symbol | null} a loop ends as soon as this is no longer its own */
  let run = null;
  let waiting = false;

  function hasGamesLeft() {
    const { played, wanted, stuck } = model.get("_screen");
    return played < wanted && !stuck && !signal.aborted;
  }

  /** @param {number} [games] */
  async function play(games) {
    if (waiting) return show("waiting");
    const mine = Symbol();
    run = mine;
    draw();
    let answered = !games || (await ask("start", { games }));
    while (answered && run === mine && hasGamesLeft()) answered = await playBatch();
    if (run && run !== mine) return;
    if (model.get("_screen").stuck) dialog = "stuck";
    stop();
  }

  /** Python can say nothing while a function holds it up, so the page must notice by itself. */
  async function playBatch() {
    if (!model.get("_screen").has_function) return ask("batch");
    const timer = setTimeout(() => {
      waiting = true;
      show("waiting");
    }, SLOW_MS);
    const patience = 3000 * model.get("_menus").most_seconds;
    const answered = await ask("batch", {}, patience);
    clearTimeout(timer);
    waiting = false;
    if (dialog === "waiting") show(null);
    return answered;
  }

  function stop() {
    run = null;
    if (waiting && host.endPython) {
      host.endPython();
      [waiting, dialog] = [false, null];
      ask("ping"); // which offers to bring Python back
    } else if (waiting) dialog = "waiting";
    draw();
  }

  /** @param {DialogName | null} wanted */
  function show(wanted) {
    const closed = dialog;
    dialog = wanted;
    draw();
    /** @type {HTMLElement | null} */
    const opener = frame.root.querySelector(`[data-opens="${closed}"]`);
    if (!wanted) opener?.focus({ preventScroll: true });
  }

  function draw() {
    const [menus, screen] = [model.get("_menus"), model.get("_screen")];
    if (dialog === "stuck" && !screen.stuck) dialog = null;
    /** @type {App} */
    const app = {
      host,
      menus,
      screen,
      playing: !!run,
      waiting,
      ask,
      warn: frame.warn,
      play,
      stop,
      show,
    };
    frame.draw(() => [
      h(
        "div.lab-page",
        { inert: dialog && "" },
        topBar(app),
        playBar(app),
        lanes(app),
        verdict(app),
      ),
      dialog && DIALOGS[dialog](app),
    ]);
    const { headline, sentence } = screen.verdict;
    const result = screen.stuck?.message ?? `${headline}: ${sentence}`;
    const announcement = waiting ? "A function is taking a long time." : run ? "Playing." : result;
    if (announcement !== announced) frame.announce(announcement);
    announced = announcement;
  }

  let announced = "";
  listen(model, "change:_menus", draw, signal);
  listen(model, "change:_screen", draw, signal);
  draw();
}
