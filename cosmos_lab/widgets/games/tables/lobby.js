// Finding a table, waiting at it for the others, and being told who is away.

/** @import { Content } from "../../core/dom.js" */
/** @import { Table } from "./line.js" */
/** @import { ClassSeat } from "./seat.js" */

import { dialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { listed } from "../../core/words.js";
import { token } from "../pieces.js";
import { secondsNow } from "./line.js";

const SEATS = 4;

/**
 * Over the set-up screen. With a seat at a table that is not dealt yet, it stays open.
 * @param {ClassSeat} seat
 * @param {(() => void) | false} close false unless the student has asked to see the tables
 * @param {Record<string, unknown>} terms for a new table, from the set-up screen
 */
export function lobbyDialog(seat, close, terms) {
  const { table, lobby } = seat;
  if (table) return !table.screen && waitingRoom(seat, table);
  if (!close || !lobby) return null;
  /** @type {(action: string, details: Record<string, unknown>) => () => Promise<void>} */
  const sit = (action, details) => async () => {
    if (await seat.ask(action, details)) close();
  };
  const rows = lobby.tables.map(({ id, about, people, takes_over }) =>
    h(
      "li.row",
      { key: id },
      h("p.grow", {}, h("bdi", {}, listed(people)), h("span.soft", {}, about)),
      h(
        "button.primary",
        { onclick: sit("join-table", { table: id }) },
        takes_over ? `Take ${takes_over}’s seat` : "Join",
      ),
    ),
  );
  return dialog(
    "Play with the class",
    close,
    h(
      "div.lobby",
      {},
      h(
        "div.row.own-table",
        {},
        h("p.grow", {}, "Others can join your table from their own computers."),
        h("button.tall", { onclick: sit("open-table", { terms }) }, "Open a table"),
      ),
      h("h4.eyebrow", {}, "Tables with a free seat"),
      rows.length
        ? h("ul", {}, rows)
        : h("p.empty", {}, "None yet. They appear here as they open."),
      h(
        "p.soft",
        {},
        "Your table has the settings on the set-up screen. If you have begun a game of your own, you can go back to it afterwards.",
      ),
    ),
  );
}

/** @type {(seat: ClassSeat, table: Table) => Content} */
function waitingRoom({ ask, leave }, { stage, about, seats, problem, may_leave }) {
  const people = seats.filter(({ is_bot }) => !is_bot);
  const chairs = Array.from({ length: SEATS }, (_, number) => {
    const name = (stage === "dealing" ? seats : people)[number]?.name;
    return h(
      "li",
      { class: !name && "free" },
      name ? [token(number), h("bdi", {}, name)] : "Free seat",
    );
  });
  /** @type {(selector: string, label: string, seats: number) => Content} */
  const start = (selector, label, seats) =>
    h(selector, { onclick: () => ask("start-table", { seats }) }, label);
  const isGathering = stage === "gathering" && may_leave;
  const title = stage === "dealing" ? "Dealing…" : "Your table";
  return h(
    "div.backdrop",
    {},
    h(
      "div.dialog",
      { role: "dialog", "aria-label": title, key: "table" },
      h("header", {}, h("h3", { tabindex: -1, "data-start": "" }, title), h("p.soft", {}, about)),
      h(
        "div.dialog-body",
        {},
        h(
          "div.lobby",
          {},
          isGathering &&
            h("p", {}, "Tell your friends to press Play with the class, and then Join."),
          seats.length > 0 && h("ol.chairs", { "aria-live": "polite" }, chairs),
          problem && h("p.problem", {}, problem),
          isGathering &&
            h(
              "div.row.starting",
              {},
              h("button.tall", { onclick: leave }, "Leave"),
              h("span.grow"),
              people.length < SEATS && start("button.tall", "Fill with bots", SEATS),
              start("button.primary", people.length > 1 ? "Start" : "Start with a bot", 0),
            ),
        ),
      ),
    ),
  );
}

/**
 * What holds the game up, if anything does.
 * @param {ClassSeat} seat
 */
export function tableNotice(seat) {
  const { table, isConnected } = seat;
  /** @type {(words: Content, label?: string, act?: () => void) => Content} */
  const notice = (words, label, act) =>
    h("p.table-notice", {}, h("span", {}, words), label && h("button", { onclick: act }, label));
  if (!table) return null;
  if (!isConnected)
    return notice("Reconnecting… Your seat is kept.", "Play alone for now", seat.playAlone);
  const own = table.seats[table.seat];
  const comeBack = () => seat.ask("back-at-table");
  if (own?.has_stand_in) return notice("A bot is playing for you.", "I am back", comeBack);
  const waits = table.seats.flatMap((each) => {
    const seconds = secondsNow(each.stand_in_seconds, table);
    return seconds === null ? [] : [{ each, seconds }];
  });
  const wait = waits.find(({ each }) => each === own) ?? waits[0];
  if (!wait) return null;
  if (wait.each === own)
    return notice(`A bot will play for you in ${wait.seconds}\u00a0s.`, "I am here", comeBack);
  const names = h("bdi", {}, listed(waits.map(({ each }) => each.name)));
  return notice(["Waiting for ", names, `. A bot stands in after ${wait.seconds}\u00a0s.`]);
}
