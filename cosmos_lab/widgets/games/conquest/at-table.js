// What a class's table adds to the panel: answering for practice, and a team's vote.

/** @import { Content } from "../../core/dom.js" */
/** @import { App } from "./page.js" */
/** @import { TableScreen } from "./payloads.js" */

import { h } from "../../core/dom.js";
import { icon } from "../../quiz/icons.js";
import { secondsNow } from "../tables/line.js";

/**
 * Whether this device may still answer a question that is another player's.
 * @type {(app: App, table: TableScreen) => boolean}
 */
export const mayGuess = ({ seat }, { stage, is_watching, guess }) =>
  Boolean(seat.table) && is_watching && stage === "asking" && !guess;

/** @type {(app: App, table: TableScreen) => Content} */
export function tableNote(app, table) {
  const { guess, vote } = table;
  const at = app.seat.table;
  if (!at || table.final) return null;
  if (vote?.own) {
    const seconds = secondsNow(vote.seconds_left, at);
    const count = ` · ${vote.cast} of ${vote.voters} voted · ${seconds}\u00a0s`;
    return note("Your vote: ", h("b", {}, vote.own), count);
  }
  if (vote?.cast)
    return note(
      `Vote now! ${vote.cast} of ${vote.voters} have. `,
      `${secondsNow(vote.seconds_left, at)} s left.`,
    );
  if (guess?.is_right === null) return note("Your answer is in. Wait and see.");
  if (guess) {
    const mark = guess.is_right ? "right" : "wrong";
    const words = guess.is_right ? "You were right." : `You chose: ${guess.choice}`;
    return h("p.table-note", { class: mark }, icon(mark), h("span", {}, words));
  }
  if (mayGuess(app, table)) return note("Answer it too, for practice.");
  return vote && note("What you press is your team’s to vote on.");
}

/** @param {Content[]} words */
const note = (...words) => h("p.table-note", {}, h("span", {}, words));

/**
 * For a player's chip.
 * @type {(app: App, seat: number) => string | false | undefined}
 */
export function whereabouts({ seat: own }, seat) {
  const each = own.table?.seats[seat];
  if (seat === own.table?.seat) return "you";
  return each && (each.is_bot || each.has_stand_in ? "bot" : !each.is_here && "away");
}
