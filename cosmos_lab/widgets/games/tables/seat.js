// A widget's seat at its class's table. While it has one, it draws the server's screen and not Python's.

/** @import { RenderProps } from "@anywidget/types" */
/** @import { Table } from "./line.js" */

import { confirmLoss } from "../../core/confirm.js";
import { hostOf } from "../../core/hosts/host.js";
import { tableLines } from "./line.js";

const LEAVING = {
  question: "Leave the table?",
  consequence: "A bot will take your seat, and this game will not be kept with your work.",
  keep: "Stay",
  proceed: "Leave the table",
};

/** @typedef {ReturnType<typeof classSeat>} ClassSeat */

/**
 * @param {RenderProps<any>} context
 * @param {{ root: HTMLElement, warn(problem: string | null): void, draw(): void }} view
 */
export function classSeat({ model, signal }, view) {
  const { line, activity } = tableLines.get(model.get("_id")) ?? {};
  const lobby = () => (line && line.lobby?.activity === activity ? line.lobby : null);
  /** @type {string[]} the tables that are over, which the server may not know yet that it has left */
  const left = [];
  const table = () => {
    const at = lobby() && line?.tables.game;
    return at && !left.includes(at.id) ? at : null;
  };
  let [shown, timer] = [table()?.id, 0];

  /** @param {Promise<string | null> | undefined} reply */
  async function report(reply) {
    const problem = (await reply) ?? null;
    view.warn(problem);
    return !problem;
  }

  function draw() {
    const now = table();
    const isNew = now?.id !== shown;
    if (isNew) view.warn(null);
    shown = now?.id;
    view.draw();
    // The game alone: with what a lesson puts under it, it is taller than a small window.
    if (now && isNew && !hostOf(model).page) view.root.scrollIntoView({ block: "nearest" });
    clearTimeout(timer);
    if (now?.is_running && hasClock(now)) timer = setTimeout(draw, 1000);
  }

  line?.addEventListener("change", draw, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  timer = setTimeout(() => table() && draw(), 1000);

  return {
    /** Null outside a live class, or if this is not the game that its lesson plays together. */
    get lobby() {
      return lobby();
    },
    get table() {
      return table();
    },
    get isConnected() {
      return Boolean(line?.isConnected);
    },
    /** @type {(action: string, details?: Record<string, unknown>) => Promise<boolean>} */
    ask: (action, details) => report(line?.ask("game", action, details)),
    /** @type {(step: string, choice: Record<string, unknown> | undefined, decision: () => unknown) => Promise<boolean>} */
    play: (step, choice, decision) => report(line?.play("game", step, choice ?? {}, decision)),
    async leave() {
      if (await confirmLoss(view.root, table()?.stage === "playing" && LEAVING))
        await report(line?.ask("game", "leave-table"));
    },
    /**
     * Once a game is over, Python shows it.
     * @param {boolean} hasArrived whether Python has opened the result
     */
    handOver(hasArrived) {
      const now = table();
      if (now?.stage !== "over" || (now.has_result && !hasArrived)) return;
      line?.ask("game", "leave-table");
      left.push(now.id);
    },
    playAlone: () => line?.forget(),
  };
}

/** @param {Table} table */
const hasClock = ({ mode, seconds_left, seats }) =>
  mode === "teams" || seconds_left !== null || seats.some((it) => it.stand_in_seconds !== null);
