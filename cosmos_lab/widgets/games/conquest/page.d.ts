// What the page keeps to itself. payloads.d.ts has what Python sends.

import type { Content } from "../../core/dom.js";
import type { MapOverlay, Quiz } from "../../quiz/page.js";
import type { ClassSeat } from "../tables/seat.js";
import type { Box, Form, Screen, TableScreen } from "./payloads.js";

export type Card = NonNullable<TableScreen["card"]>;

export interface Traits {
  _box: Box;
  _screen: Screen;
  _seconds_left: number | null;
  _save: string;
  _set_aside: string;
}

export interface App extends Quiz {
  box: Box;
  seat: ClassSeat;
  play(step: string, details?: Record<string, unknown>): Promise<boolean>;
  move(move: string, details?: Record<string, unknown>): Promise<boolean>;
  /** Fill in the set-up screen, or with null go back to the game. */
  setUp(form: Form | null): void;
  /** The form as the last game had it. */
  lastForm(): Form;
  start(form: Form): void;
  open(): void;
  /** Whether a table's result has taken the place of an unfinished game. */
  hasSetAside(): boolean;
  takeUpSetAside(): void;
  save(): void;
  secondsLeft(): number | null;
}

/** What one stage of a turn puts on the panel, under it, and on the board. */
export interface TurnPanel {
  content: Content;
  actions?: Content;
  overlay?: Partial<MapOverlay>;
}
