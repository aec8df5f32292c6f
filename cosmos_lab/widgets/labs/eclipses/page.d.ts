// The types that only this lab's page uses.

import type { Controller } from "../../sky/page.js";
import type { Models, Screen, Settings } from "./payloads.js";

export interface Traits {
  _settings: Settings;
  _models: Models;
  _screen: Screen;
}

export interface Local {
  tables: boolean;
  /** Among the year's new and full Moons. It is between two of them while the Moon travels. */
  turn: number;
  /** In km, as is the offset north of the shadow's middle. */
  distance: number;
  offset: number;
  /** Among the picked eclipse's moments, or null for its deepest. */
  moment: number | null;
}

export type State = Settings & Local;

export interface App {
  state: Readonly<State>;
  models: Models;
  /** Null until Python has searched. */
  screen: Screen | null;
  choose(changes: Partial<State>): void;
  controller: Pick<Controller, "typed" | "draw" | "ask">;
  isPlaying: boolean;
  /** Move a control smoothly. Any other change stops it. `stills` is as in `glider`. */
  glide(
    from: number,
    to: number,
    seconds: number,
    changesAt: (value: number) => Partial<State>,
    stills?: number,
  ): void;
}

/** One tab. */
export interface Page {
  draw(app: App): import("../../core/dom.js").Content;
  /** What it shows now, for a screen reader. */
  news(app: App): string;
  paint?(root: Element, app: App): void;
}
