// The JSON that crates/smartnim-web writes. Counts are decimal strings, exact past 2^53.

export type Player = "human" | "computer" | "player1" | "player2";

export interface View {
  mode: "play" | "review" | "puzzle";
  title: string;
  rules: string;
  settings: string;
  heaps: Heap[];
  player: Player;
  status: string;
  hand: Hand | null;
  steps: Step[];
  note: { tone: "coach" | "refusal" | "problem"; text: string } | null;
  ending: { winner: Player | null; lesson: string; canRetry: boolean } | null;
  canUndo: boolean;
  canRedo: boolean;
  canReview: boolean;
  review: Review | null;
  why: Why | null;
}

export interface Heap {
  label: string;
  start: string;
  size: string;
  most: string;
  listed: string[] | null;
  picked: string;
  better: string;
  name: string;
  value: string;
}

export interface Hand {
  typed: string;
  placeholder: string;
  active: number;
  summary: string | null;
  guide: string;
}

export interface Step {
  player: Player;
  before: string[];
  after: string[];
  text: string;
}

export interface Review {
  lesson: string;
  number: number;
  last: number;
  text: string;
  verdict: string;
  canRetry: boolean;
  moves: {
    number: number;
    player: Player;
    who: string;
    change: string;
    verdict: "winning" | "mistake" | "lost";
    word: string;
  }[];
}

export interface Why {
  outcome: string;
  reason: string;
  caption: string;
  figure: LineFigure | ColumnsFigure | GridFigure | null;
}

export interface Hop<Place> {
  player: Player | "best";
  from: Place;
  to: Place;
}

export interface LineFigure {
  kind: "line";
  stops: { size: string; losing: boolean; gap: boolean }[];
  path: Hop<number>[];
  here: number;
}

export interface ColumnsFigure {
  kind: "columns";
  rows: { label: string; heap: string; value: string; digits: number[] }[];
  modulus: string;
  totals: number[];
}

export type Point = [number, number];

export interface GridFigure {
  kind: "grid";
  side: string;
  span: number;
  losing: Point[];
  path: Hop<Point>[];
  here: Point;
}

export interface Choice {
  value: string;
  name: string;
}

export interface Labels {
  rules: (Choice & { numbers: string | null; last: string })[];
  endings: Choice[];
  opponents: Choice[];
  starters: Choice[];
  players: Choice[];
}

export interface Summary {
  heading: string[];
  unassisted: string[][];
  assisted: string[][];
  remarks: string[];
  games: { id: string; title: string; heaps: string; status: string; winner: Player | null }[];
}
