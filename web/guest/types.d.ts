// The messages of docs/protocol.md, and what crates/guest/src/look.rs says of a skin.

export type Side = "black" | "white";
export type BySide<T> = Record<Side, T>;
export type Proposal = "takeback" | "draw" | "rematch";
export type Rules = { size: number; first: Side; stock: number | null; goal: "most" | "fewest" };
export type Rating = { points: number; provisional: boolean };
export type Clock = { time_ms: number; increment_ms: number };

export interface Offer {
  rules: Rules;
  skin: string;
  side: Side | null;
  clocks: BySide<Clock> | null;
  days: number | null;
  handicap: { side: Side; corners: number } | null;
  rated: boolean;
  listed: boolean;
}

export interface Occupant {
  name: string | null;
  computer: string | null;
  rating: Rating | null;
  presence: "here" | "hidden" | "away";
  claim_in_ms: number | null;
}

export interface Result {
  winner: Side | null;
  early_end: null | "draw-agreed" | Partial<Record<"resigned" | "out-of-time" | "abandoned", Side>>;
  rating_change: BySide<number> | null;
}

interface Brief {
  id: string;
  offer: Offer;
  seats: BySide<Occupant | null>;
  you: Side | null;
  turn: Side | null;
  result: Result | null;
}

export type Listing = Brief & { ply: number };

export interface Room extends Brief {
  epoch: number;
  round: number;
  moves: string[];
  discs: BySide<string[]>;
  legal: string[];
  time_left_ms: BySide<number> | null;
  clock_runs: boolean;
  proposals: BySide<Proposal | null>;
  tally: { wins: BySide<number>; draws: number };
  watchers: number;
}

export type Played = { side: Side; square: string; flips: string[] };
export type Move = Played & { ply: number } & Pick<Room, "epoch" | "turn" | "legal" | "time_left_ms">;

export interface Lobby {
  challenges: Listing[];
  games: Listing[];
  mine: Listing[];
  ladder: { name: string | null; rating: Rating; games: number }[];
  rating: Rating | null;
}

export type Reply =
  | { type: "welcome"; room: string | null }
  | ({ type: "room" } & Room)
  | ({ type: "move" } & Move)
  | ({ type: "lobby" } & Lobby)
  | { type: "emote"; by: Side; emote: string }
  | { type: "declined"; by: Side; proposal: Proposal }
  | { type: "refused"; reason: string; message: string };

/** The side whose disc lies on each square that has one. */
export type Discs = Map<string, Side>;
export type Pose = "idle" | "think" | "gloat" | "recoil" | "celebrate" | "mourn";
export type SkinChoice = { id: string; name: string; rules: Rules };

export interface Character {
  color: string;
  glow: string;
  signature: "stretch" | "dome" | null;
  figure: boolean;
  poses: Record<Pose, string>;
}

export interface Skin {
  id: string;
  colors: Record<string, string>;
  lettering: "plain" | "pirate";
  quiet: boolean;
  sides: BySide<Character>;
  voices: BySide<{ name: string; lines: Record<string, string[]> }>;
}

/** What the parts of a room's screen work with. */
export interface Table {
  game: import("./game.js").Game;
  skin: Skin;
  isOnline(): boolean;
  isClub(): boolean;
  act(action: unknown): void;
  play(square: string): void;
  leave(): void;
  openMenu(): void;
}
