// Who won, how the sky changed hands, and what each player missed.

/** @import { App, TurnPanel } from "./page.js" */
/** @import { Final, TableScreen } from "./payloads.js" */

import { h } from "../../core/dom.js";
import { dataRow, headingRow } from "../../core/tables.js";
import { counted } from "../../core/words.js";
import { answerSummary } from "../../quiz/card.js";
import { nameTag, opener } from "../pieces.js";
import { partyMarking } from "./cards.js";
import { seatShape } from "./pieces.js";

const [WIDTH, HEIGHT] = [370, 100];

/** @type {(app: App, table: TableScreen) => TurnPanel} */
export function finalPanel(app, { final, players, owners, own_seat }) {
  if (!final) return { content: null };
  const ranked = players.toSorted((a, b) => b.held - a.held || b.armadas - a.armadas);
  const rows = ranked.map((player) => {
    const { asked, missed } = final.reviews[player.seat];
    return dataRow(nameTag(player), [
      h("b", {}, player.held),
      `${asked - missed.length} of ${asked}`,
      opener(app, `review-${player.seat}`, ["Review", h("span.unseen", {}, ` ${player.name}`)]),
    ]);
  });
  const seat = own_seat ?? (players.find(({ bot }) => !bot) ?? players[0]).seat;
  const heads = ["Player", "Held", "Right", "Missed"].map((head) =>
    h("th.soft", { scope: "col" }, head),
  );
  return {
    content: [
      h(
        "div.banner",
        { "data-seat": final.winners[0], tabindex: -1, "data-start": "" },
        h("h3", {}, final.headline),
        h("p", {}, final.reason),
      ),
      h(
        "div.row.chart-top",
        {},
        h("h4.eyebrow.grow", {}, "The sky, round by round"),
        opener(app, "history", "Table"),
      ),
      historyChart(final, owners.length),
      h("table.standings", {}, h("tbody", {}, h("tr", {}, heads), rows)),
    ],
    // The last move was made with the primary button, so what takes its place must be harmless.
    actions: [
      app.hasSetAside()
        ? h("button.tall", { onclick: app.takeUpSetAside }, "Your own game")
        : h("button.tall", { onclick: () => app.start(app.lastForm()) }, "Play again"),
      h(
        "button.primary",
        { onclick: () => app.change({ dialog: `review-${seat}` }) },
        "Review the game",
      ),
    ],
  };
}

/**
 * Each seat is a band, as thick as its share of the constellations.
 * @param {Final} final
 * @param {number} total
 */
function historyChart({ history }, total) {
  const rounds = history[0].map((_, round) => round);
  /** @param {number} round */
  const x = (round) => (WIDTH * round) / (rounds.length - 1);
  /** @type {(seat: number, round: number) => number} */
  const top = (seat, round) =>
    (HEIGHT / total) * history.slice(0, seat).reduce((sum, held) => sum + held[round], 0);
  const bands = history.map((held, seat) => {
    const [upper, lower] = [seat, seat + 1].map((edge) =>
      rounds.map((round) => [x(round), top(edge, round)]),
    );
    const best = held.lastIndexOf(Math.max(...held));
    const point = [
      Math.min(Math.max(x(best), 10), WIDTH - 10),
      (top(seat, best) + top(seat + 1, best)) / 2,
    ];
    return [
      h("polygon", { "data-seat": seat, points: [...upper, ...lower.reverse()].join(" ") }),
      seatShape(seat, `translate(${point}) scale(0.55)`),
    ];
  });
  const label = "Each player’s share of the constellations, round by round";
  return h(
    "svg.history",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    bands,
  );
}

/** @type {(table: TableScreen, final: Final) => import("../../core/dom.js").Tag} */
export function historyTable({ players }, { history }) {
  const heads = ["After round", ...players.map(({ name }) => name)];
  const rows = history[0].map((_, round) =>
    dataRow(
      round || "Start",
      history.map((held) => held[round]),
    ),
  );
  return h("table.standings", {}, h("tbody", {}, headingRow(heads), rows));
}

/**
 * @param {App} app
 * @param {Final} final
 * @param {number} seat
 */
export function review(app, final, seat) {
  const { asked, missed, missed_parties, by_others, guessed, missed_guesses } = final.reviews[seat];
  async function practise() {
    app.change({ dialog: null });
    await app.play("practise", { seat });
  }
  const none = by_others ? null : "No question came up.";
  const clean = asked ? "Every question was answered rightly." : none;
  const parties = missed_parties.map((card) =>
    h(
      "div.playing-card",
      { "data-deck": "nebular" },
      h("p", {}, h("b", {}, `Star Party, ${card.when}. `), card.result),
      partyMarking(card),
    ),
  );
  return h(
    "div.review",
    {},
    missed.length + missed_guesses.length
      ? h("p", {}, h("button.primary", { onclick: practise }, "Practise these questions"))
      : clean && h("p", {}, clean),
    by_others > 0 &&
      h("p.soft", {}, `Left out: ${counted(by_others, "card")} that a stand-in answered.`),
    missed.map(answerSummary),
    parties,
    guessed > 0 &&
      h(
        "h4.eyebrow",
        {},
        `On others’ turns: ${guessed - missed_guesses.length} of ${guessed} right`,
      ),
    missed_guesses.map(answerSummary),
  );
}
