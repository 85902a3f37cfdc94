// Types for tingpai.js. Tingpai's docs/command.md says when each key of an answer is there.

/** A tile as `1m`, `5p`, `9s`, `7z`, `1f` or `*`. */
export type Tile = string;
export type Seat = "E" | "S" | "W" | "N";

/** The keys of a link. One that Tingpai does not have is an error. */
export interface Options {
  /** A rule set's id, such as `riichi`. The default is `family`. */
  rules?: string;
  /** The language of messages: `en`, which is the default, `zh-Hans`, `zh-Hant` or `ja`. */
  lang?: string;
  wild?: string;
  seen?: string;
  seat?: Seat;
  round?: Seat;
  win?: Tile;
  "self-draw"?: boolean;
  /** The player's draws left. It adds plans and chances to the answer. */
  draws?: number;
  [key: string]: string | number | boolean | undefined;
}

export interface DrawOptions extends Options {
  /** Add the waits, or for another hand its answer. */
  waits?: boolean;
  /** Also lay out the hand that each wait makes. */
  reading?: boolean;
  /** Bare tiles for a sentence, in the order written. */
  inline?: boolean;
  /** Digits and letters in the tiles' corners. */
  labels?: boolean;
}

export interface Counted {
  tile: Tile;
  left: number;
}

export interface Reading {
  form: string;
  patterns?: string[];
  hard: boolean;
  groups: { kind: string; declared: boolean; tiles: { tile: Tile; as?: Tile }[] }[] | null;
}

export interface Win {
  forms?: string[];
  patterns?: string[];
  readings?: Reading[];
  more_readings?: true;
}

export interface Score {
  wins: boolean;
  why?: string;
  total: number;
  unit: string;
  han?: number;
  fu?: number;
  limit?: string;
  items?: { id: string; count: number; value: number }[];
  win: Tile;
  reading: Reading;
  at_least?: true;
  payments?: Partial<Record<Seat, number>>;
  fu_items?: { id: string; value: number }[];
  least_owed?: number;
  own_fan?: Partial<Record<Seat, number>>;
}

export interface Wait extends Counted, Win {
  scores?: { discard?: Score; self_draw?: Score };
}

export interface Odds {
  prospect?: number;
  chance?: number;
  value?: number;
  further?: true;
  why?: string;
}

export interface Discard extends Counted, Odds {
  shanten: number;
  accepts?: Counted[];
  winning?: { left: number; tiles?: Tile[] };
}

export interface Plan {
  items: string[];
  suit?: string;
  shanten: number;
  total?: number;
  prospect?: number;
  keep?: Tile[];
  example?: string;
  needs_self_draw?: boolean;
  needs_riichi?: boolean;
  survives_call?: boolean;
}

export interface Aim {
  item: string;
  shanten?: number;
  shanten_at_least?: number;
  unreachable?: true;
  unlisted?: true;
  accepts?: Counted[];
  discards?: Discard[];
}

/** What `tingpai analyze --json` prints. */
export interface Answer extends Win, Odds {
  hand?: string;
  /** -1 is complete, and 0 ready. */
  shanten?: number;
  waits?: Wait[];
  any_tile?: true;
  accepts?: Counted[];
  dead_waits?: Tile[];
  discards?: Discard[];
  plans?: Plan[];
  aim?: Aim;
  score?: Score;
  obstacles?: { rules: string[]; shanten: number; waits?: Tile[]; message: string }[];
  missing_sets?: number;
  unchecked?: string;
  error?: { code: string; message: string; column?: number };
}

/** What a quiz's frame posts to the page around it, each time that the reader sees the answer. */
export interface QuizMessage {
  type: "tingpai:quiz";
  result: "right" | "wrong" | "shown";
  picked: Tile[];
}

/** A hand or an option that is refused gives an answer with `error`. The promise fails only if Tingpai cannot be loaded. */
export function analyze(hand: string, options?: Options): Promise<Answer>;

/** Gives the SVG that `tingpai draw` writes. The promise fails, with the reason, if a hand is refused. */
export function draw(hand: string, options?: DrawOptions): Promise<string>;
export function draw(hands: readonly string[], options?: DrawOptions): Promise<string[]>;
