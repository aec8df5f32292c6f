// What the page keeps to itself. payloads.d.ts has what Python sends.

import type { ClassSeat } from "../tables/seat.js";
import type { Box, Form, OfferTerms, Screen } from "./payloads.js";

export interface Traits {
  _box: Box;
  _save: string;
  _set_aside: string;
  _sky: string | null;
  _screen: Screen;
}

/** This view's own state. `form` is the set-up screen's, while that is open. */
export interface Local {
  form: Form | null;
  dialog: "rules" | "about" | "scorecard" | "code" | "lobby" | null;
  scorecardSeat: number;
  /** An offer being put together, and the turn that it is for. */
  offer: (OfferTerms & { turn: string }) | null;
  /** Which block of traded hours has its tiles on show, and the turn that this is for. */
  block: { index: number; turn: string } | null;
  /** Whose review is open or on its way. */
  reviewSeat: number | null;
}

/** What each screen is given to act with. */
export interface App {
  box: Box;
  local: Local;
  seat: ClassSeat;
  change(changes: Partial<Local>): void;
  warn(problem: string): void;
  play(step: string, choice?: Record<string, unknown>, patience?: number): Promise<boolean>;
  start(form: Form): void;
  /** Fill the form in from its class code, or make a code for it. */
  useCode(form: Form): void;
  learn(name: string): void;
  /** Deal the same cards again. */
  again(): void;
  review(seat: number): void;
  visit(seat: number, night: number): void;
  setUp(): void;
  save(): void;
  open(): void;
  /** Whether a table's result has taken the place of an unfinished game. */
  hasSetAside(): boolean;
  takeUpSetAside(): void;
}
