// Written by `python -m tools.page_types` from messages.py and replies.py, which say what each field means.

export type Send = (message: FromPage) => void;

export type FromPage =
  | HelloMessage
  | SitMessage
  | LeaveMessage
  | ReturnMessage
  | PlayMessage
  | HintMessage
  | WeighMessage
  | FinishMessage
  | NextMessage
  | StandInMessage;

export type FromTable = SeatsReply | PlayReply | WordsReply | TokenReply | NoticeReply | ErrorReply | BeatReply;

export type HelloMessage = {
  type: "hello";
  token: string;
  borrowed: boolean;
  languages: string;
};

export type SitMessage = {
  type: "sit";
  seat: "E" | "N" | "S" | "W";
  name: string;
};

export type LeaveMessage = {
  type: "leave";
};

export type ReturnMessage = {
  type: "return";
};

export type PlayMessage = {
  type: "play";
  n: number;
  card: string;
};

export type HintMessage = {
  type: "hint";
  n: number;
};

export type WeighMessage = {
  type: "weigh";
  n: number;
  card: string;
};

export type FinishMessage = {
  type: "finish";
  n: number;
};

export type NextMessage = {
  type: "next";
  n: number;
  way: "next_hand" | "next_game" | "play_again" | "same" | "change" | "to_match";
};

export type StandInMessage = {
  type: "stand-in";
  n: number;
  seat: "E" | "N" | "S" | "W";
};

export type CardView = {
  card: string;
  face: number;
  ink: string;
  label: string;
};

export type HeldCard = {
  card: string;
  face: number;
  ink: string;
  label: string;
  why: string;
};

export type PlayedCard = {
  card: string;
  face: number;
  ink: string;
  label: string;
  seat: string;
  name: string;
  winning: boolean;
};

export type CardNote = {
  card: string;
  text: string;
};

export type SitterView = {
  seat: string;
  name: string;
  cameo: string;
  initial: string;
};

export type SeatOption = {
  seat: string;
  name: string;
  cameo: string;
  initial: string;
  title: string;
  note: string;
  label: string;
  open: boolean;
  free: boolean;
};

export type ChairView = {
  seat: string;
  name: string;
  cameo: string;
  initial: string;
  dealer: boolean;
  turn: boolean;
  away: boolean;
};

export type SideView = {
  name: string;
  score: number;
  target: string;
  won: number;
  tricks: string;
  games: string;
  label: string;
};

export type TrumpView = {
  suit: string | null;
  ink: string | null;
  text: string;
  turned: CardView | null;
};

export type SheetView = {
  headline: string;
  columns: string[];
  rows: (string | number)[][];
  total: boolean;
  lines: string[];
};

export type OfferButton = {
  label: string;
  ready: boolean;
  message: FromPage;
};

export type SeatsReply = {
  type: "table";
  stage: "seats";
  you: string | null;
  asked: string | null;
  seats: SeatOption[];
  status: string;
  welcome: string;
  profiles: string[];
};

export type PlayReply = {
  type: "table";
  stage: "play";
  n: number;
  you: string;
  turn: boolean;
  status: string;
  news: string;
  seats: ChairView[];
  sides: SideView[];
  trump: TrumpView;
  hand: HeldCard[];
  trick: PlayedCard[];
  last: PlayedCard[];
  hint: CardNote | null;
  weighed: CardNote | null;
  offers: OfferButton[];
  summary: SheetView | null;
};

export type WordsReply = {
  type: "words";
  words: Record<string, string>;
  letters: [string, string][];
};

export type TokenReply = {
  type: "token";
  token: string;
};

export type NoticeReply = {
  type: "notice";
  text: string;
};

export type ErrorReply = {
  type: "error";
  code: string;
  text: string;
  suggestion: string;
};

export type BeatReply = {
  type: "beat";
};
