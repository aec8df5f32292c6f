// Letting time run: through one night by the minute, or through the year at one hour.

/** @import { App } from "../page.js" */
/** @import { Scene } from "../payloads.js" */

import { daysLater } from "../../clock.js";

const MINUTES_A_SECOND = 60;
const DAYS_A_SECOND = 6;

/**
 * Start one way of playing, or stop it if it is running.
 * @param {App} app
 * @param {"hours" | "days"} way
 */
export function togglePlay(app, way) {
  app.playing = app.playing === way ? null : way;
  if (!app.playing) return app.controller.draw();
  const [sunset, sunrise] = nightToPlay(app.get("_screen"), app.display().layers);
  const isNight = sunset <= app.controller.instant && app.controller.instant < sunrise;
  const from = way === "hours" && !isNight ? sunset : app.controller.instant;
  const run = {};
  runs.set(app, run);
  app.controller.turnTo(from);
  app.swept = 0;
  let [seconds, before] = [0, performance.now()];

  /** @param {number} now */
  function advance(now) {
    if (!app.playing || runs.get(app) !== run) return;
    // A tab in the background gets no frames, and should not leap ahead when it comes back.
    seconds += Math.min(0.1, Math.max(0, now - before) / 1000);
    before = now;
    const tracks = app.get("_tracks");
    const [next, end] =
      way === "hours"
        ? [from + seconds * MINUTES_A_SECOND, sunrise]
        : [daysLater(tracks, from, Math.floor(seconds * DAYS_A_SECOND)), tracks.latest];
    if (next >= end) app.playing = null;
    if (next >= end || next !== app.controller.instant) app.turnTo(Math.min(next, end));
    requestAnimationFrame(advance);
  }
  requestAnimationFrame(advance);
}

/** @type {WeakMap<App, object>} */
const runs = new WeakMap();

/**
 * From sunset to sunrise, or the whole span under the midnight sun. Dawn would wash out star trails.
 * @param {Scene} scene
 * @param {string[]} layers
 */
function nightToPlay({ start, intervals, minutes }, layers) {
  const sunless = intervals.filter(({ kind }) => kind !== "day");
  const dark = sunless.filter(({ kind }) => kind !== "twilight");
  const night = layers.includes("trails") && dark.length ? dark : sunless;
  const ends = [night[0]?.start ?? 0, Math.min(night.at(-1)?.end ?? minutes, minutes - 1)];
  return ends.map((minute) => start + minute);
}
