// What the table sends. view.py makes these, and messages.py has what the page may send back.

export type Request = { type: string; [field: string]: string | number | boolean };
export type Send = (request: Request) => void;
export type Words = Record<string, string>;

export type Card = { card: string; face: number; ink: string; label: string };
export type Held = Card & { why: string };
export type Played = Card & { seat: string; name: string; winning: boolean };

export type Sitter = { seat: string; name: string; cameo: string; initial: string };
export type Place = Sitter & { title: string; note: string; label: string; open: boolean; free: boolean };
export type Chair = Sitter & { dealer: boolean; turn: boolean; away: boolean };

export type Side = {
  name: string;
  score: number;
  target: string;
  won: number;
  tricks: string;
  games: string;
  label: string;
};
export type Summary = {
  headline: string;
  columns: string[];
  rows: [string, ...number[]][];
  total: boolean; // is the last row
  lines: string[];
};
export type Offer = { label: string; ready: boolean; message: Request };

export type Seating = {
  type: "table";
  stage: "seats";
  you: string | null;
  asked: string | null; // the seat for which this phone awaits the host's word
  seats: Place[];
  status: string;
  welcome: string; // whether the name is new or a profile's
  profiles: string[];
};
export type Refusal = { type: "error"; code: string; text: string; suggestion: string };
export type Table = {
  type: "table";
  stage: "play";
  n: number;
  you: string;
  turn: boolean;
  status: string;
  news: string;
  seats: [Chair, Chair, Chair, Chair]; // yours, and then round to your left
  sides: [Side, Side];
  trump: { suit: string | null; ink: string | null; text: string; turned: Card | null };
  hand: Held[];
  trick: Played[];
  last: Played[];
  hint: { card: string; text: string } | null;
  weighed: { card: string; text: string } | null;
  offers: Offer[];
  summary: Summary | null;
};

export type Message =
  | Seating
  | Table
  | { type: "words"; words: Words; letters: [string, string][] }
  | { type: "token"; token: string }
  | Refusal
  | { type: "notice"; text: string }
  | { type: "beat" };
