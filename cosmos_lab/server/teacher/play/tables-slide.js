// Games at tables: the standings across them all, the clock, and what the class missed most.

/** @import { Content } from "../../../widgets/core/dom.js" */
/** @import { Board, ClassApp, Slide } from "../page.js" */
/** @import { MissedQuestion, TableRow } from "../payloads.js" */

import { confirmLoss } from "../../../widgets/core/confirm.js";
import { h } from "../../../widgets/core/dom.js";
import { clockText, counted } from "../../../widgets/core/words.js";
import { token } from "../../../widgets/games/pieces.js";
import { secondsNow } from "../../../widgets/games/tables/line.js";
import { sketchOf } from "../../../widgets/quiz/card.js";
import { button } from "../controls.js";
import { heading, leaders, shownName } from "./pieces.js";
import { teamsBoard } from "./teams-board.js";

/** @type {Record<string, Record<string, string>>} by mode */
const PAGES = {
  survey: { tables: "Tables" }, // each is a deal of its own, and so is ranked by itself
  conquest: { standings: "Standings", tables: "Tables", missed: "Most missed" },
  teams: { board: "Board", missed: "Most missed" },
};
const MOST_TABLES_WITH_HEADING = 8;
const MORE_SECONDS = 300;
const LAST_ROUND = {
  question: "Make this the last round?",
  consequence: "Every table finishes the round that it is in. More time cannot take that back.",
  keep: "Keep playing",
  proceed: "Last round",
};
const FINISH = {
  question: "End every game now?",
  consequence: "Bots will play whatever is left of the round.",
  keep: "Wait",
  proceed: "End now",
};

/** @type {(app: ClassApp, board: Board) => Slide} */
export function tablesSlide(app, board) {
  const { mode, tables, teams, missed, stage } = board;
  const pages = PAGES[mode];
  const page = app.view.page in pages ? app.view.page : Object.keys(pages)[0];
  const people = tables.flatMap(({ seats }) => seats.filter(({ is_bot }) => !is_bot));
  const seconds = secondsNow(board.seconds_left, board);
  const finished = tables.filter(({ is_over }) => is_over).length;
  const progress = `${finished} of ${counted(tables.length, "table")} finished`;
  /** @type {Record<string, () => Content>} */
  const draw = {
    board: () => teams && teamsBoard(app, board, teams),
    standings: () => [
      heading(
        "Constellations, across all tables",
        stage === "over" ? "Final standings" : "Standings",
      ),
      leaders(app, people),
    ],
    tables: () => [
      tables.length <= MOST_TABLES_WITH_HEADING &&
        (mode === "survey"
          ? heading("Each table has its own deal", "Standings")
          : heading("Round the room", "The tables")),
      h(
        "div.tables",
        {},
        tables.map((table, index) => tableCard(app, table, index)),
      ),
    ],
    missed: () => mostMissed(missed),
  };
  return {
    content: draw[page](),
    tally: seconds === null ? !teams && progress : seconds ? clockText(seconds) : "Last round",
    actions: [
      mode !== "survey" &&
        Object.entries(pages).map(([id, title]) =>
          button(title, () => app.change({ page: id }), { "aria-pressed": id === page }),
        ),
      mode !== "survey" && stage === "playing" && clockButtons(app, seconds),
    ],
  };
}

/** @type {(app: ClassApp, seconds: number | null) => Content} */
function clockButtons({ ask, root }, seconds) {
  if (seconds === 0)
    return button("End now", async () => (await confirmLoss(root, FINISH)) && ask("finish-games"));
  const setClock = (/** @type {number} */ to) => ask("set-clock", { seconds: to });
  return [
    button(seconds ? "5 more minutes" : "End in 5 minutes", () =>
      setClock((seconds ?? 0) + MORE_SECONDS),
    ),
    button("Last round", async () => (await confirmLoss(root, LAST_ROUND)) && setClock(0)),
  ];
}

/** @type {(app: ClassApp, table: TableRow, index: number) => Content} */
function tableCard(app, { progress, seats }, index) {
  const ranked = seats.toSorted((one, other) => other.score - one.score);
  const rows = ranked.map((seat) =>
    h(
      "li.row",
      { class: (seat.is_bot || !seat.is_here) && "absent" },
      token(seats.indexOf(seat)),
      h("bdi.one-line", {}, shownName(app, seat)),
      h("span.grow.soft", {}, seat.is_bot ? "bot" : !seat.is_here && "away"),
      h("b", {}, seat.score),
    ),
  );
  return h(
    "section",
    {},
    h("p.eyebrow", {}, `Table ${index + 1} · ${progress}`),
    h("ul", {}, rows),
  );
}

/** @param {MissedQuestion[]} missed */
function mostMissed(missed) {
  const rows = missed.map(({ text, answer, sketch, wrong, asked }) =>
    h(
      "li",
      {},
      h("b.count", {}, `${wrong} of ${asked}`),
      sketch && sketchOf(sketch),
      h("p", {}, text, " ", h("b.key", {}, answer)),
    ),
  );
  return [
    heading("Wrong answers, practice included", "What we missed most"),
    rows.length ? h("ol.most-missed", {}, rows) : h("p", {}, "Nothing yet."),
  ];
}
