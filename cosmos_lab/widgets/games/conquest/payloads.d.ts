// Generated from this folder's TypedDicts by `python -m scripts.declarations`.

export interface Box {
  bot_names: Array<string>;
  person_names: Array<string>;
  most_players: number;
  longest_name: number;
  largest_save: number;
  track: Array<string>;
  spaces: Record<string, string>;
  combat_table: Record<string, Array<[number, number]>>;
  tick_seconds: number;
}

export interface Player {
  name: string;
  bot: string | null;
  seat: number;
  held: number;
  armadas: number;
  lap: number;
  flown: number;
  is_out: boolean;
}

export interface Die {
  id: number;
  face: number;
}

export interface Night {
  horizon: string;
  sky_is_inside: boolean;
  turned_deg: number;
  down: Array<number>;
  when: string;
  where: string;
  is_borrowed: boolean;
}

export interface PlayerReview {
  asked: number;
  missed: Array<import("./../../quiz/payloads.js").QuestionCard>;
  parties: number;
  missed_parties: Array<PartyCard>;
  by_others: number;
  guessed: number;
  missed_guesses: Array<import("./../../quiz/payloads.js").QuestionCard>;
}

export interface Final {
  headline: string;
  reason: string;
  winners: Array<number>;
  history: Array<Array<number>>;
  reviews: Array<PlayerReview>;
}

/** This device's answer to the card on show, which was not its own to answer. */
export interface OwnGuess {
  choice: string;
  is_right: boolean | null;
}

/** The team's, on the decision that is waiting. */
export interface Vote {
  cast: number;
  voters: number;
  own: string | null;
  seconds_left: number | null;
}

/** What only a class's table sends. */
export interface AtTable {
  sky_place?: string;
  guess?: OwnGuess;
  vote?: Vote;
}

export interface TableScreen {
  rolls?: Array<Array<number>>;
  story?: Array<PastTurn>;
  card?: import("./../../quiz/payloads.js").QuestionCard | NebularCard | PartyCard | null;
  left?: number;
  routes?: Array<Route>;
  why_not?: Array<string | null>;
  battle?: BattleReport | null;
  sending?: SendingRoute;
  stage: "seating" | "claiming" | "rolling" | "asking" | "stargazing" | "reading" | "placing" | "losing" | "attacking" | "closing" | "sending" | "over";
  prompt: string;
  sky_place?: string;
  guess?: OwnGuess;
  vote?: Vote;
  key: string;
  beat_ms: number;
  moment: string;
  seed: string;
  seat: number;
  own_seat: number | null;
  is_bots_move: boolean;
  is_watching: boolean;
  can_undo: boolean;
  has_work: boolean;
  paused: boolean;
  round: number;
  last_round: number | null;
  variants: Array<string>;
  wrong_pick: string;
  players: Array<Player>;
  owners: Array<number | null>;
  armadas: Array<number>;
  names: import("./../../quiz/payloads.js").Names | null;
  die: Die;
  night: Night | null;
  final: Final | null;
}

export interface Screen {
  form: Form;
  table: TableScreen | null;
  names: import("./../../quiz/payloads.js").Names | null;
  practice: import("./../../quiz/payloads.js").PracticeScreen | null;
}

export interface Form {
  players: Array<import("./../payloads.js").Seat>;
  length: "minutes" | "rounds" | "full";
  minutes: string;
  rounds: string;
  variants: Array<string>;
  place: string;
}

export interface PastTurn {
  seat: number;
  text: string;
  answers: Array<import("./../../quiz/payloads.js").QuestionCard>;
}

export interface NebularCard {
  type: "nebular";
  title: string;
  text: string;
  action: string;
  what_if: boolean;
  territory: number | null;
}

export interface PartyPick {
  territory: number;
  name: string;
  picked: boolean;
  was?: "up" | "down" | "horizon";
}

export interface PartyCard {
  type: "party";
  when: string;
  where: string;
  is_borrowed: boolean;
  tip: string;
  wrong_pick: string;
  lap: number;
  mine: Array<PartyPick>;
  result: string | null;
}

export interface Route {
  source: number;
  target: number;
  odds?: number;
  column?: string | null;
}

export interface SendingRoute {
  source: number;
  target: number;
  odds?: number;
  column?: string | null;
  most: number;
}

export interface BattleReport {
  source: number;
  target: number;
  odds?: number;
  column?: string | null;
  id: number;
  defender: number;
  rolls: number;
  dice: Array<number>;
  ratio: string;
  lost: Array<number>;
}

/** Each stage has only some of these. */
export interface StageParts {
  rolls?: Array<Array<number>>;
  story?: Array<PastTurn>;
  card?: import("./../../quiz/payloads.js").QuestionCard | NebularCard | PartyCard | null;
  left?: number;
  routes?: Array<Route>;
  why_not?: Array<string | null>;
  battle?: BattleReport | null;
  sending?: SendingRoute;
}

export interface StageDetails {
  rolls?: Array<Array<number>>;
  story?: Array<PastTurn>;
  card?: import("./../../quiz/payloads.js").QuestionCard | NebularCard | PartyCard | null;
  left?: number;
  routes?: Array<Route>;
  why_not?: Array<string | null>;
  battle?: BattleReport | null;
  sending?: SendingRoute;
  stage: "seating" | "claiming" | "rolling" | "asking" | "stargazing" | "reading" | "placing" | "losing" | "attacking" | "closing" | "sending" | "over";
  prompt: string;
}
