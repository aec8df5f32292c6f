// Drawing a lab that has a page for each tab, and something to play.

/** @import { Content } from "../core/dom.js" */

import { layout } from "./controls.js";

/**
 * @typedef {object} Playable
 * @property {{ view: string, tables: boolean }} state
 * @property {(changes: { view: string } | { tables: boolean }) => void} choose
 * @property {boolean} isPlaying
 */

/**
 * @template {Playable} App
 * @param {ReturnType<typeof import("../core/frame.js").mount>} frame
 * @param {object} lab
 * @param {string} lab.title
 * @param {Record<string, string>} lab.tabs their labels, by their views
 * @param {Record<string, { draw(app: App): Content, news(app: App): string }>} lab.pages
 * @param {(app: App) => Content} lab.tables
 * @param {(app: App) => void} lab.paint fills the canvases, once they are in the page
 * @param {() => App} currentApp
 */
export function pageDrawer(frame, { title, tabs, pages, tables, paint }, currentApp) {
  function draw() {
    const app = currentApp();
    const { state, choose } = app;
    frame.draw(() => [
      layout(title, tabs, state, choose, () => pages[state.view].draw(app)),
      state.tables && tables(app),
    ]);
    paint(app);
    return app;
  }

  /** A screen reader could not keep up with play, so it hears only where play ends. */
  function drawAndAnnounce() {
    const app = draw();
    if (!app.isPlaying) frame.announce(pages[app.state.view].news(app));
  }

  return { draw, drawAndAnnounce };
}
