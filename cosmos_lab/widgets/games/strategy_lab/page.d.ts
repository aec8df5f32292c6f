// What exists only in the page.

import type { Host } from "../../core/hosts/host.js";
import type { Menus, Screen } from "./payloads.js";

export interface Traits {
  _menus: Menus;
  _screen: Screen;
}

export type DialogName = "table" | "own" | "how" | "stuck" | "printed" | "waiting";

export interface App {
  host: Host;
  menus: Menus;
  screen: Screen;
  playing: boolean;
  /** Python has been in one batch with a student's function for too long. */
  waiting: boolean;
  ask(action: string, details?: Record<string, unknown>): Promise<boolean>;
  warn(problem: string | null): void;
  /** With no number, go on with the run that was stopped. */
  play(games?: number): void;
  stop(): void;
  show(dialog: DialogName | null): void;
}
