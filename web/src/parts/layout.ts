// How large the stones are and how they are arranged.

import type { Size } from "../size";

/** No stone is smaller than a fingertip; those that do not fit then wait in a pile. */
const MIN_CELL = 44;
const MAX_CELL_REM = 5.5;
const MAX_COLUMNS = 25;
const HEAP_GAP_REM = 0.5;
const LABEL_WIDTH_REM = 2.75;
const LABEL_HEIGHT_REM = 1.75;
export const PILE_CELLS = 2;

export interface Layout {
  cell: number;
  columns: number;
  /** How many places each heap has. */
  places: number[];
  /** Whether the heaps' sizes are too long to stand beside them. */
  labelsAbove: boolean;
  /** The height below which the page has to scroll instead. */
  leastHeight: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Depends only on the starting heaps, so that stones stay where they are during a game. */
export function arrange(starts: bigint[], { width, height, rem }: Size): Layout {
  const counts = starts.map((start) => Math.max(1, Number(start)));
  const isLabelled = counts.length > 1;
  const labelsAbove = isLabelled && counts.some((count) => count > 999);
  const across = width - (isLabelled && !labelsAbove ? LABEL_WIDTH_REM * rem : 0);
  const labelHeight = labelsAbove ? LABEL_HEIGHT_REM * counts.length : 0;
  const spent = (labelHeight + HEAP_GAP_REM * (counts.length - 1)) * rem;
  const leastCell = Math.max(MIN_CELL, (MIN_CELL * rem) / 20);
  const mostColumns = Math.max(3, Math.min(MAX_COLUMNS, Math.floor(across / leastCell)));
  const rows = (columns: number, most: number): number =>
    sum(counts.map((count) => Math.min(most, Math.ceil(count / columns))));
  const leastRows = isLabelled ? 2 : 3;
  const leastHeight = rows(mostColumns, leastRows) * leastCell + spent;
  const down = Math.max(height, leastHeight) - spent;

  const fit = (columns: number, mostRows: number): Layout => ({
    cell: Math.floor(
      Math.min(across / columns, down / rows(columns, mostRows), MAX_CELL_REM * rem) + 0.01,
    ),
    columns,
    places: counts.map((count) => Math.min(count, columns * mostRows)),
    labelsAbove,
    leastHeight,
  });
  const longest = Math.max(...counts);
  // Rows of five and of ten are the easiest to count, and whole heaps in a row the next best.
  const merit = ({ cell, columns }: Layout): number =>
    cell * (isLabelled && columns === longest ? 1.5 : columns % 5 === 0 ? 1.3 : 1) +
    (columns % 10 === 0 ? 0.1 * cell : 0);
  const whole = Array.from({ length: Math.min(mostColumns, longest) }, (_, index) =>
    fit(index + 1, Number.POSITIVE_INFINITY),
  ).filter((layout) => layout.cell >= Math.floor(leastCell));
  const best = whole.reverse().sort((one, other) => merit(other) - merit(one))[0];
  if (best) return best;

  let mostRows = leastRows;
  while (mostRows < longest && rows(mostColumns, mostRows + 1) * leastCell <= down) mostRows += 1;
  return fit(mostColumns, mostRows);
}

/** How many stones of a heap are in its pile, which refills the tray a row at a time. */
export function piled(size: bigint, start: bigint, places: number, columns: number): bigint {
  if (size <= places) return 0n;
  return size - BigInt(places - PILE_CELLS) + ((start - size) % BigInt(columns));
}
