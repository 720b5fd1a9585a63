// Written by `python -m tools.page_types` from messages.py and replies.py, which say what each field means.

export type Send = (message: FromClient) => void;

export type FromClient =
  | HelloMessage
  | SitMessage
  | LeaveMessage
  | ReturnMessage
  | PlayMessage
  | BidMessage
  | KnockMessage
  | TrumpsMessage
  | HintMessage
  | WeighMessage
  | FinishMessage
  | NextMessage
  | StandInMessage
  | SayMessage
  | DealMessage
  | ChooseMessage
  | AnswerMessage
  | FreeMessage
  | RemoveMessage
  | NewLinkMessage
  | NewMatchMessage;

export type FromServer = WordsReply | TableReply | DetailsReply | TokenReply | NoticeReply | ErrorReply | BeatReply;

export type HelloMessage = {
  type: "hello";
  version: number;
  table?: string;
  token?: string;
  borrowed?: boolean;
  languages?: string;
  record?: boolean;
};

export type SitMessage = {
  type: "sit";
  seat: number;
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

export type BidMessage = {
  type: "bid";
  n: number;
  bid: number;
};

export type KnockMessage = {
  type: "knock";
  n: number;
};

export type TrumpsMessage = {
  type: "trumps";
  n: number;
  suit: "C" | "D" | "H" | "S";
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
  way: "next_hand" | "next_game" | "play_again" | "same" | "change" | "to_match" | "watch" | "skip" | "again";
};

export type StandInMessage = {
  type: "stand-in";
  n: number;
  seat: number;
};

export type SayMessage = {
  type: "say";
  phrase: string;
};

export type DealMessage = {
  type: "deal";
};

export type ChooseMessage = {
  type: "choose";
  key: string;
  value: string;
};

export type AnswerMessage = {
  type: "answer";
  number: number;
  agree: boolean;
};

export type FreeMessage = {
  type: "free";
  seat: number;
};

export type RemoveMessage = {
  type: "remove";
  seat: number;
};

export type NewLinkMessage = {
  type: "new-link";
};

export type NewMatchMessage = {
  type: "new-match";
};

export type PlayData = {
  seat: number;
  card: string;
};

export type TrickData = {
  plays: PlayData[];
  winner: number | null;
};

export type SightData = {
  dealer: number;
  turn: number | null;
  trump: string | null;
  face_up: string | null;
  stock: number;
  hand: string[];
  counts: number[];
  trick: TrickData;
  tricks: TrickData[];
  won: number[];
  bids: (number | null)[];
  out: number[];
  sides: number[][];
  score: number[];
  winners: number[];
};

export type MovesData = {
  cards: string[];
  bids: number[];
  trumps: string[];
  knock: boolean;
};

export type RecordData = {
  match: string;
  number: number;
  moves: string[];
  gives_help: boolean;
  dealer: number;
  trump: string | null;
  chooser: number | null;
  shown: string[];
  dealt: string[];
  drawn: string[];
};

export type EventData = {
  kind:
    | "bid"
    | "claimed"
    | "dealt"
    | "drew"
    | "game-won"
    | "knocked"
    | "match-over"
    | "out"
    | "played"
    | "reseated"
    | "resumed"
    | "scored"
    | "trick-won"
    | "trumps"
    | "turn"
    | "turn-up-taken"
    | "turned-up";
  seat?: number | null;
  card?: string | null;
  suit?: string | null;
  number?: number | null;
};

export type SeatData = {
  key: string;
  title: string;
  name: string;
  state: "away" | "character" | "free" | "freed" | "here" | "left" | "screen";
  character: string | null;
  cameo: string;
  initial: string;
  note: string;
  open: boolean;
};

export type ScoreBoard = {
  name: string;
  members: string;
  score: number;
  target: string;
  won: number;
  tricks: string;
  games: string;
  label: string;
};

export type CardNote = {
  card: string | null;
  text: string;
};

export type SheetView = {
  headline: string;
  columns: string[];
  rows: string[][];
  total: boolean;
  lines: string[];
};

export type OfferButton = {
  label: string;
  message: FromClient;
  ready: boolean;
  confirm: string;
};

export type PlayWords = {
  status: string;
  news: string;
  why_not: string;
  caption: string;
  boards: ScoreBoard[];
  tags: string[];
  trumps: string;
  hint: CardNote | null;
  weighed: CardNote | null;
  offers: OfferButton[];
  summary: SheetView | null;
};

export type RemarkData = {
  seat: number;
  text: string;
};

export type GuideTopic = {
  heading: string;
  text: string;
};

export type ChoiceValue = {
  value: string;
  label: string;
};

export type TableChoice = {
  key: string;
  label: string;
  value: string;
  values: ChoiceValue[];
};

export type RequestData = {
  text: string;
  answers: OfferButton[];
};

export type ServedData = {
  key: string;
  is_maker: boolean;
  maker: string;
  choices: TableChoice[];
  actions: OfferButton[];
  requests: RequestData[];
  deals_hash: string;
  next_hash: string;
  secret: string;
  remarks: RemarkData[];
  phrases: OfferButton[];
};

export type WordsReply = {
  type: "words";
  version: number;
  words: Record<string, string>;
  cards: string[];
  letters: [string, string][];
};

export type TableReply = {
  type: "table";
  n: number;
  phase: "lobby" | "playing" | "summary" | "tally";
  paused: boolean;
  game: string;
  you: number | null;
  asked: number | null;
  seats: SeatData[];
  awaited: number | null;
  seconds_left: number | null;
  sight: SightData | null;
  moves: MovesData;
  events: EventData[];
  play: PlayWords | null;
  door: string;
  four_colours: boolean;
  record: RecordData | null;
};

export type DetailsReply = {
  type: "details";
  title: string;
  rules: Record<string, unknown>;
  results: Record<string, unknown>[];
  guide: GuideTopic[];
  scores: SheetView | null;
  profiles: string[];
  served: ServedData | null;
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
  final: boolean;
};

export type BeatReply = {
  type: "beat";
};
