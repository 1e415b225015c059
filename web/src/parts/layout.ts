// How large the stones are and how they are arranged.

import type { Size } from "../size";

/** Heaps up to this size, the exercise's largest, are shown whole even where stones get small. */
const EXERCISE_HEAP = 100;
/** Past this size, single stones are too small a share of a heap to be given many rows. */
const VAST_HEAP = 1000;
const VAST_GRID = { columns: 10, rows: 4 };
const SMALL_CELL_REM = 1;
const COMFORTABLE_CELL_REM = 1.5;
const MAX_CELL_REM = 5.5;
/** A stone may be this much wider than it is tall, which makes it easier to hit. */
const MAX_STRETCH = 1.25;
const MAX_COLUMNS = 25;
const MAX_LANES = 4;
const GAP_REM = 0.4;
const LABEL_LETTER_REM = 1.4;
const LABEL_DIGIT_REM = 0.7;
const LABEL_ABOVE_REM = 1.4;

/** Lengths are in pixels. A cell is the room for one stone. */
export interface Layout {
  cellWidth: number;
  cellHeight: number;
  columns: number;
  /** The most rows that a heap gets. Stones for which they have no room lie in a pile. */
  mostRows: number;
  /** How many heaps stand side by side. */
  lanes: number;
  gap: number;
  /** The room for a heap's letter and size, which go above the stones if they are long. */
  label: { side: "left" | "above"; room: number };
  /** Whether the heaps are taller than the tray even so. */
  scrolls: boolean;
}

function labelFor(starts: bigint[], rem: number): Layout["label"] {
  const digits = Math.max(...starts.map((start) => String(start).length));
  if (starts.length === 1) return { side: "left", room: 0 };
  if (digits > 3) return { side: "above", room: LABEL_ABOVE_REM * rem };
  return { side: "left", room: (LABEL_LETTER_REM + LABEL_DIGIT_REM * digits) * rem };
}

const oneTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

function layoutFor(starts: bigint[], { width, height, rem }: Size): Layout {
  const counts = starts.map((start) => Math.max(1, Number(start)));
  const longest = Math.max(...counts);
  const [label, gap] = [labelFor(starts, rem), GAP_REM * rem];
  const [labelWidth, labelHeight] = label.side === "left" ? [label.room, 0] : [0, label.room];
  const across = (lanes: number): number => (width + gap) / lanes - gap - labelWidth;

  /** The largest cells that fit, or cells of the `least` height and a tray that scrolls. */
  const fit = (lanes: number, columns: number, mostRows: number, least: number): Layout => {
    const bands = oneTo(Math.ceil(counts.length / lanes)).map((band) =>
      Math.max(...counts.slice((band - 1) * lanes, band * lanes)),
    );
    const rows = bands.reduce((all, it) => all + Math.min(mostRows, Math.ceil(it / columns)), 0);
    const down = height + gap - bands.length * (gap + labelHeight);
    const [wide, tall] = [across(lanes) / columns, down / rows];
    const cellHeight = Math.floor(Math.min(wide, Math.max(tall, least), MAX_CELL_REM * rem));
    const cellWidth = Math.floor(Math.min(wide, cellHeight * MAX_STRETCH));
    const scrolls = cellHeight > tall;
    return { cellWidth, cellHeight, columns, mostRows, lanes, gap, label, scrolls };
  };

  // Rows of ten and of five are the easiest to count, and so is a whole heap in each row.
  const merit = ({ cellWidth, cellHeight, columns, lanes }: Layout): number => {
    const isOneRowEach = counts.length > 1 && columns === longest;
    const ease = isOneRowEach ? 1.6 : columns % 10 === 0 ? 1.5 : columns % 5 === 0 ? 1.3 : 1;
    return Math.sqrt(cellWidth * cellHeight) * ease * (lanes === 1 ? 1 : 0.6);
  };
  const comfortable = COMFORTABLE_CELL_REM * rem;
  const least = longest <= EXERCISE_HEAP ? SMALL_CELL_REM * rem : comfortable;
  const [whole] = oneTo(Math.min(MAX_LANES, counts.length))
    .flatMap((lanes) =>
      oneTo(Math.min(MAX_COLUMNS, longest)).map((columns) =>
        fit(lanes, columns, Math.ceil(longest / columns), 0),
      ),
    )
    .filter(({ cellHeight }) => cellHeight >= least)
    .sort((one, other) => merit(other) - merit(one));
  if (whole) return whole;

  const inFives = Math.max(5, 5 * Math.floor((across(1) / comfortable + 1) / 5));
  const most = longest > VAST_HEAP ? VAST_GRID : { columns: MAX_COLUMNS, rows: longest };
  const withRows = (mostRows: number): Layout =>
    fit(1, Math.min(most.columns, longest, inFives), mostRows, comfortable);
  // One row for the pile, and at least one for single stones.
  let layout = withRows(2);
  while (layout.mostRows < most.rows && !withRows(layout.mostRows + 1).scrolls) {
    layout = withRows(layout.mostRows + 1);
  }
  return layout;
}

/**
 * The layout follows the starting heaps, so that stones stay where they are during a game.
 * A game that starts with piles is laid out once more, when its heaps can all be shown whole.
 */
export function arrange(starts: bigint[], sizes: bigint[], room: Size): Layout {
  const layout = layoutFor(starts, room);
  const hasPiles = starts.some((start) => start > layout.columns * layout.mostRows);
  if (!hasPiles || sizes.some((size) => size > EXERCISE_HEAP)) return layout;
  const capped = starts.map((start) => (start > EXERCISE_HEAP ? BigInt(EXERCISE_HEAP) : start));
  return layoutFor(capped, room);
}

/** One heap's stones, first those in its pile and then a place for each of the others. */
export interface Spread {
  size: bigint;
  piled: bigint;
  /** Places past the last stone are hollows. */
  places: number;
  columns: number;
}

/** A pile fills the first row, and refills the others a row at a time. */
export function spread(size: bigint, start: bigint, { columns, mostRows }: Layout): Spread {
  const room = Math.min(Math.max(1, Number(start)), columns * mostRows);
  if (size <= room) return { size, piled: 0n, places: room, columns };
  const places = room - columns;
  const hollows = (start - size) % BigInt(columns);
  return { size, piled: size - BigInt(places) + hollows, places, columns };
}

const PILE_STEPS = 10_000;

/**
 * How many stones lie from a point to the heap's end. `x` and `y` run from 0 to 1 over the heap,
 * and a point outside counts for the nearest row. Along a pile, the count is in proportion.
 */
export function countFrom(x: number, y: number, { size, piled, places, columns }: Spread): bigint {
  const within = (value: number, most: number): number =>
    Math.max(0, Math.min(most, Math.floor(value)));
  const pileRows = piled > 0n ? 1 : 0;
  const rows = pileRows + Math.ceil(places / columns);
  const row = within(y * rows, rows - 1) - pileRows;
  const before =
    row < 0
      ? (piled * BigInt(within(x * PILE_STEPS, PILE_STEPS))) / BigInt(PILE_STEPS)
      : piled + BigInt(row * columns + within(x * columns, columns));
  return before < size ? size - before : 0n;
}
