// The winner, and where every point came from.

/** @import { App } from "./page.js" */
/** @import { Player, TableScreen } from "./payloads.js" */
/** @import { Content } from "../../core/dom.js" */

import { h } from "../../core/dom.js";
import { counted, figures } from "../../core/words.js";
import { art, badge, nameTag } from "./pieces.js";
import { goalSoFar } from "./progress.js";

/**
 * @param {App} app
 * @param {TableScreen} table
 */
export function finalScreen(app, table) {
  const { players } = table;
  const ranked = players.toSorted((one, other) => other.total - one.total);
  const own =
    table.own_seat ??
    Math.max(
      0,
      players.findIndex(({ bot }) => !bot),
    );
  return h(
    "div.turn-panel.final",
    { key: table.turn },
    h(
      "div.result",
      { tabindex: -1, "data-start": "" },
      art("trophy"),
      h("h3.grow", {}, table.result),
      app.hasSetAside()
        ? h("button", { onclick: app.takeUpSetAside }, "Back to your own game")
        : h("button", { onclick: app.again }, "Play these cards again"),
      h("button.review", { onclick: () => app.review(own) }, "Review the game"),
    ),
    // The stylesheet shows one table for all, or in a narrow space one for each.
    h(
      "div.together",
      { tabindex: 0, role: "group", "aria-label": "Scores" },
      scoreTable(app, table, players),
    ),
    h(
      "div.apart",
      {},
      ranked.map((player) => scoreTable(app, table, [player])),
    ),
  );
}

/**
 * @param {App} app
 * @param {TableScreen} table
 * @param {Player[]} players
 */
function scoreTable(app, table, players) {
  const names = players.map((player) => h("th", { scope: "col" }, nameTag(player)));
  return h(
    "table.data-table.final-scores",
    { "aria-label": "Where every point came from" },
    h("thead", {}, h("tr", {}, h("td"), names)),
    h("tbody", {}, scoreRows(app, table, players)),
  );
}

/**
 * @param {App} app
 * @param {TableScreen} table
 * @param {Player[]} players
 */
function scoreRows({ box }, { par }, players) {
  /**
   * @param {string} picture
   * @param {string} title
   * @param {string} rule
   * @param {(player: Player) => [Content, number]} score why, and how many points
   */
  function line(picture, title, rule, score) {
    const cells = players.map((player) => {
      const [why, points] = score(player);
      const sum = h("div.row", {}, h("span.grow.why", {}, why), h("b", {}, points));
      return h("td", { class: player.wins && "winner" }, sum);
    });
    const label = h("span", {}, title, h("span.soft", {}, rule));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("div.row", {}, picture && badge(picture), label)),
      cells,
    );
  }

  return [
    box.targets.map(({ id, title, per_point }) =>
      line(id, title, `1 point for every ${figures(per_point)}`, (player) => [
        `${figures(player.objects[id])} ÷ ${figures(per_point)}`,
        player.object_points[id],
      ]),
    ),
    line("supernova", "Targets of opportunity", "points as on each card", (player) => [
      toos(player),
      player.too_points,
    ]),
    line("great-conditions", "Science goal", "all or nothing", (player) => [
      goal(player),
      player.goal_points,
    ]),
    line(
      "trophy",
      "Legacy prize",
      par ? `smallest count of ${figures(par)} or more` : "for the best all-rounder",
      (player) => [`smallest count ${figures(player.legacy)}`, player.legacy_points],
    ),
    line("", "Total", "", (player) => [
      player.wins && !par && h("span.chip", {}, "winner"),
      player.total,
    ]),
  ];
}

/** @param {Player} player */
function toos({ toos }) {
  const kinds = new Map(toos.map(({ title, points }) => [title, points]));
  const sums = Array.from(kinds, ([title, points]) => {
    const noun = title.toLowerCase();
    const times = toos.filter((too) => too.title === title).length;
    return `${times > 1 ? counted(times, noun) : noun} (${times * points}\u00a0pts)`;
  });
  return sums.join(", ") || "none caught";
}

/** @param {Player} player */
function goal({ goals }) {
  if (goals.length === 1) {
    return `${goals[0].title}: ${goals[0].met ? "reached" : `only ${goalSoFar(goals[0])}`}`;
  }
  const sums = goals.map(({ met, points }, index) =>
    met ? `+${points}` : index ? `−${points}` : "0",
  );
  return `${goals.filter(({ met }) => met).length} of ${goals.length} goals reached: ${sums.join(" ")}`;
}
