// The JSON that crates/smartnim-web reads and writes. Counts are decimal strings, exact past 2^53.
// Generated from the Rust types by: UPDATE_TYPES=1 cargo test -p smartnim-web --lib

export type Action = { "arrive": { address: string, entry: string | null, } } | { "go": string } | "catchUp" | { "speak": string } | { "start": Fields } | { "openStored": string } | { "openFile": { name: string, text: string | null, } } | { "pick": { heap: number, count: string, } } | { "more": number } | { "fewer": number } | { "touch": { heap: number, item: string, } } | { "cover": { heap: number, before: string, count: string, } } | "left" | "right" | { "write": string } | "confirm" | { "submit": string } | "hint" | "pass" | "undo" | "redo" | "rematch" | "retry" | "challenge" | "explore" | { "review": number | null } | "why" | "closeWhy" | { "choose": number } | "onward" | "skip" | "rewind" | "previous";

export type Analysis = { verdict: string,
/**
 * The winning moves, as they are typed and in words.
 */
moves: Array<[string, string]>, };

export type Card = { isDaily: boolean, step: number, steps: number, text: string, mood: "asking" | "right" | "wrong" | "triumph", code: string | null, picture: Picture | null, showsBoard: boolean, choices: Array<string>, onward: string | null, toCopy: Array<string>, offersHint: boolean, };

export type Cell = { label: string, mark: string, lost: boolean, asked: boolean, };

export type Choice = { value: string, name: string, };

export type ColumnsFigure = { rows: Array<Row>, modulus: string, totals: Array<number>, };

export type Contents = { summary: string, chapters: Array<Entry>, daily: Entry | null, };

export type Ending = { winner: Player | null, lesson: string, canRetry: boolean,
/**
 * What is said of a win over Smart.
 */
cheer: string | null,
/**
 * The chapter that teaches a lost game.
 */
chapter: Entry | null,
/**
 * The next game on the ladder.
 */
challenge: string | null, };

export type Entry = { link: string, title: string, done: boolean, };

export type Fields = { heaps: string,
/**
 * A level, or `two-players`.
 */
level: string, first: string, rule: string, numbers: string, last: string, seed: string, };

export type Figure = { "kind": "line" } & LineFigure | { "kind": "columns" } & ColumnsFigure | { "kind": "grid" } & GridFigure;

export type GridFigure = { side: string, span: number, losing: Array<Point>, path: Array<Hop<Point>>, here: Point | null, };

export type Hand = { typed: string, placeholder: string,
/**
 * The heap that "more" and "fewer" act on.
 */
active: number,
/**
 * The selected move in words, if there is one.
 */
summary: string | null,
/**
 * How to move, until the person at this page has made a move.
 */
guide: string | null,
/**
 * The word on the button that makes the move.
 */
verb: string, };

export type Heap = { label: string, start: string, size: string,
/**
 * The largest legal take.
 */
most: string,
/**
 * Every legal take, where some count below the largest is not one.
 */
listed: Array<string> | null, picked: string,
/**
 * What a better move would have taken, in a review.
 */
better: string,
/**
 * The heap and its selection, for screen readers.
 */
name: string, value: string, };

export type Hop<Place> = { player: Player | "best", from: Place, to: Place, };

export type Judged = { number: number, player: Player, who: string, change: string, verdict: "winning" | "mistake" | "lost", word: string, };

export type Labels = { rules: Array<RuleChoice>, endings: Array<Choice>, opponents: Array<Choice>, starters: Array<Choice>, players: Array<Choice>, };

export type LineFigure = { stops: Array<Stop>, path: Array<Hop<number>>, here: number, };

export type Links = { start: string,
/**
 * Once a person has moved, and while a link can hold the moves.
 */
moves: string | null, };

export type Listed = { id: string, title: string,
/**
 * Where the game began and where it stands.
 */
progress: string, status: string, winner: Player | null, };

export type Mirror = { address: string, entry: string,
/**
 * Whether the latest action led somewhere from which Back is to return.
 */
isFurther: boolean, };

export type Note = { tone: "coach" | "refusal" | "problem", text: string, };

export type Offer = { id: string, text: string, };

export type Picture = { "kind": "strip", cells: Array<Cell>, } | { "kind": "columns" } & ColumnsFigure | { "kind": "grid" } & GridFigure;

export type Place = { heap: number, before: string, count: string, };

export type Player = "human" | "computer" | "player1" | "player2";

export type Point = [number, number];

export type Review = { lesson: string, number: number, last: number,
/**
 * The move under review, and its verdict.
 */
text: string, verdict: string, canRetry: boolean, moves: Array<Judged>, };

export type Row = { label: string, heap: string, value: string, digits: Array<number>, };

export type Rows = { rows: Array<Array<Stretch>>, hasPins: boolean, picked: Place | null,
/**
 * Where a better move lay, in a review.
 */
better: Place | null, };

export type RuleChoice = { value: string, name: string, numbers: string | null,
/**
 * The rule's usual ending.
 */
last: string, };

export type Screen = { lang: string,
/**
 * None while the tab has not got to what its address names, for want of a table.
 */
mirror: Mirror | null,
/**
 * The link of the header's button that is marked.
 */
section: string | null, view: View | null, contents: Contents | null, statistics: Summary | null,
/**
 * Changes whenever the player is put before a new question.
 */
scene: number,
/**
 * How many of the view's steps the latest action made.
 */
newMoves: number, links: Links | null, offer: Offer | null,
/**
 * What the set-up begins with.
 */
fields: Fields, formError: string | null, gamesTrouble: string | null, progressTrouble: string | null, };

export type Step = { player: Player, before: Array<string>, after: Array<string>, text: string, };

export type Stop = { size: string, losing: boolean,
/**
 * Whether sizes are left out before this one.
 */
gap: boolean, };

export type Stretch = { heap: number | null, count: string,
/**
 * Whether it is too long to be drawn item by item.
 */
isLong: boolean, canTake: boolean,
/**
 * Whether it can be split without taking anything.
 */
canCut: boolean,
/**
 * The index among the view's steps of the move that took it.
 */
step: number | null, };

export type Summary = { heading: [string, string, string, string, string, string],
/**
 * Each table's title and rows.
 */
tables: Array<[string, Array<[string, string, string, string, string, string]>]>, remarks: Array<string>, games: Array<Listed>, };

export type View = { mode: "play" | "review" | "explore" | "puzzle" | "course", title: string, rules: string, heaps: Array<Heap>,
/**
 * How the heaps lie, under a rule that splits them.
 */
rows: Rows | null,
/**
 * Whose colour the selection has.
 */
player: Player, status: string, hand: Hand | null,
/**
 * The latest round.
 */
steps: Array<Step>,
/**
 * What a puzzle asks.
 */
task: string | null, note: Note | null, analysis: Analysis | null, ending: Ending | null,
/**
 * Whether the puzzle can be answered by letting the computer start.
 */
canPass: boolean, canUndo: boolean, canRedo: boolean, canReview: boolean, canExplore: boolean,
/**
 * Whether a move was just made that the other player may be waiting for elsewhere.
 */
canSend: boolean, review: Review | null, why: Why | null, card: Card | null, };

export type Why = {
/**
 * Whether the position is won, and with which move.
 */
outcome: string, reason: string, caption: string, figure: Figure | null,
/**
 * The columns after the winning move.
 */
after: ColumnsFigure | null, };
