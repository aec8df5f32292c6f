// The types that only this lab's page uses.

import type { Content } from "../../core/dom.js";
import type { Chart, Settings, StarCard } from "./payloads.js";

export interface Traits {
  _settings: Settings;
  _chart: Chart;
  _screen: StarCard;
}

export interface Point {
  heat: number;
  light: number;
}

export interface Local {
  tables: boolean;
  /** Where the student would put the next star. */
  aim: Point;
  advice: string;
  showsNames: boolean;
  showsWidths: boolean;
}

export type State = Settings & Local;

export interface App {
  state: Readonly<State>;
  chart: Chart;
  picked: StarCard;
  choose(changes: Partial<State>): void;
  ask(action: string, details: Record<string, unknown>): Promise<boolean>;
  isPlaying: boolean;
  /** Run through the Sun's life, between two of its moments. Any other change stops it. */
  play(from: number, to: number, seconds: number, stills?: number): void;
}

/** One tab. */
export interface Page {
  draw(app: App): Content;
  /** What it shows now, for a screen reader. */
  news(app: App): string;
  /** The stars to paint: a sample's name, and the hottest that the chart has room for. */
  backdrop(app: App): { sample: string; hottest: number } | null;
}
