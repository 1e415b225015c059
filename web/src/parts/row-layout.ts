// How large the items of a game that splits are, and which of them a pointer is on.

import type { Size } from "../size";
import type { Stretch } from "../view";

const LEAST_CELL_REM = 1.6;
const MAX_CELL_REM = 4.5;
const MAX_COLUMNS = 25;
/** A line's height, in cells and in rem: its items, and the names under them. As in rows.css. */
const LINE = { cells: 1.25, rem: 1.5 };
/** Where items can be taken as well, this share of a cell on either side belongs to the gap. */
const GAP_SHARE = 0.25;
const STRIP_STEPS = 10_000;

interface RowLayout {
  /** The width of an item, in pixels. */
  cell: number;
  columns: number;
  scrolls: boolean;
}

/** A strip has a line to itself. */
function lineCount(row: Stretch[], columns: number): number {
  const filled = row.reduce((used, { heap, count, isLong }) => {
    if (!isLong) return used + Number(count);
    return heap === null ? used + 1 : (Math.ceil(used / columns) + 1) * columns;
  }, 0);
  return Math.ceil(filled / columns);
}

/** The largest items that fit. Taken items keep their places, so this holds for a whole game. */
export function fitRows(rows: Stretch[][], { width, height, rem }: Size): RowLayout {
  const least = LEAST_CELL_REM * rem;
  const hasStrip = rows.flat().some(({ isLong }) => isLong);
  const widest = Math.max(1, Math.min(MAX_COLUMNS, Math.floor(width / least)));
  let best = { cell: least, columns: widest, scrolls: true, merit: 0 };
  for (let columns = hasStrip ? widest : 1; columns <= widest; columns++) {
    const lines = rows.reduce((all, row) => all + lineCount(row, columns), 0);
    const tall = (height / lines - LINE.rem * rem) / LINE.cells;
    const cell = Math.floor(Math.min(width / columns, tall, MAX_CELL_REM * rem));
    // A row is easiest to read unbroken, and next easiest in tens.
    const merit = cell * (lines === rows.length ? 2.5 : columns % 10 === 0 ? 1.3 : 1);
    if (cell >= Math.floor(least) && merit > best.merit) {
      best = { cell, columns, scrolls: false, merit };
    }
  }
  return best;
}

/** The item that a pointer is on, and the gap that is nearest, each as the items before it. */
export interface Spot {
  heap: number;
  item: bigint;
  gap: bigint;
  /** Whether the gap is meant. */
  isGap: boolean;
}

export function spotAt({ clientX, clientY }: MouseEvent, rows: Stretch[][]): Spot | null {
  const element = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-piece]");
  const heap = Number(element?.dataset.piece);
  const stretch = rows.flat().find((it) => it.heap === heap);
  if (!element || !stretch) return null;
  const { left, width } = element.getBoundingClientRect();
  const across = Math.max(0, Math.min(0.9999, (clientX - left) / width));
  const size = BigInt(stretch.count);
  const item = stretch.isLong
    ? (size * BigInt(Math.floor(across * STRIP_STEPS))) / BigInt(STRIP_STEPS)
    : BigInt(element.dataset.item ?? 0);
  const gap = item + (across < 0.5 ? 0n : 1n);
  const isBetween = Math.abs(across - 0.5) > 0.5 - GAP_SHARE && gap > 0n && gap < size;
  const isGap = stretch.canCut && (!stretch.canTake || (isBetween && !stretch.isLong));
  return { heap, item, gap, isGap };
}
