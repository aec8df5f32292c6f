// Con-Quest in teams, on the projector: the widget's own board and cards, with nothing to press.

/** @import { Content } from "../../../widgets/core/dom.js" */
/** @import { App } from "../../../widgets/games/conquest/page.js" */
/** @import { TableScreen } from "../../../widgets/games/conquest/payloads.js" */
/** @import { Board, ClassApp } from "../page.js" */
/** @import { TeamsBoard } from "../payloads.js" */

import { h } from "../../../widgets/core/dom.js";
import { counted } from "../../../widgets/core/words.js";
import { boardOverlay } from "../../../widgets/games/conquest/board.js";
import { cardOverlay, drawnCard } from "../../../widgets/games/conquest/cards.js";
import { duel } from "../../../widgets/games/conquest/duel.js";
import { routeOverlay } from "../../../widgets/games/conquest/movements.js";
import { token } from "../../../widgets/games/pieces.js";
import { secondsNow } from "../../../widgets/games/tables/line.js";
import { starMap } from "../../../widgets/quiz/star-map.js";
import { firstNames } from "./pieces.js";

const CARD_HEIGHT_PX = 440; // of the window in which a card would have its usual size

/** @type {(app: ClassApp, board: Board, teams: TeamsBoard) => Content} */
export function teamsBoard(app, board, teams) {
  const { live, root } = app;
  const parts = live.latest.teams_board;
  if (!parts) return null;
  const { table } = teams;
  const local = { draft: {}, cursor: null, hover: null, starCursor: 0 };
  // The board and the cards only draw from these. The rest of a widget is for presses.
  const game = /** @type {App} */ (/** @type {unknown} */ ({ ...parts, root, local }));
  const { battle, card, final } = table;
  const overlay = {
    ...boardOverlay(game, table, table),
    ...(battle ? routeOverlay(game, table, battle) : cardOverlay(game, table)),
  };
  const shown = battle ? duel(game, table, battle, battle) : card && drawnCard(game, table);
  const zoom = `zoom:calc(var(--fit, 1) * ${innerHeight / CARD_HEIGHT_PX})`;
  return h(
    "div.quiz.con-quest.teams",
    {},
    h("div.board", { inert: true }, starMap(game, overlay)),
    h(
      "div.teams-side",
      {},
      scores(table),
      h("h2", {}, final?.headline ?? table.players[table.seat].name + table.prompt),
      final && h("p", {}, final.reason),
      h("div.teams-card", { inert: true, style: zoom }, shown),
      !final && votes(board, teams),
      !shown && !teams.tally.length && members(app, board),
    ),
  );
}

/** @param {TableScreen} table */
function scores({ players, seat: toMove, final }) {
  const teams = players.map(({ seat, name, held }) =>
    h(
      "li",
      { "data-seat": seat, "aria-current": !final && seat === toMove },
      token(seat),
      h("span", {}, name),
      h("b", {}, held),
    ),
  );
  return h("ul.team-scores", { "aria-label": "Constellations held" }, teams);
}

/** @type {(app: ClassApp, board: Board) => Content} */
function members(app, { tables }) {
  const rows = tables[0].seats.map((team, seat) =>
    h("li.row", {}, token(seat), h("bdi", {}, firstNames(app, team.members))),
  );
  return h("ul.team-members", { "aria-label": "Who is in each team" }, rows);
}

/** @type {(board: Board, teams: TeamsBoard) => Content} */
function votes(board, { vote, tally }) {
  const seconds = secondsNow(vote.seconds_left, board);
  return [
    tally
      .slice(0, 2)
      .map(([words, count]) => h("p", {}, h("b", {}, `${counted(count, "vote")}:`), ` ${words}`)),
    seconds !== null && h("p.voting", {}, `${vote.cast} of ${vote.voters} voted · ${seconds} s`),
  ];
}
