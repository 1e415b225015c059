// The number line. One that is too long for the panel wraps like a line of music.

import type { JSX } from "preact";
import { useSession } from "../session";
import { useSize } from "../size";
import type { Hop, LineFigure } from "../view";
import { pathSoFar } from "./path";

// Lengths are in sixteenths of a rem, so that the figure grows with the text.
const ROW_HEIGHT = 116;
const BASELINE = 64;
const TICK_WIDTH = 3.6;
const GAP_WIDTH = 26;
const DIGIT_WIDTH = 9.5;

interface Mark {
  index: number;
  /** Along the whole line, with the rows laid end to end. */
  x: number;
  isNamed: boolean;
}

/** Sizes that matter get room for their number; the others too where the line is short. */
function placeMarks({ stops, path, here }: LineFigure, rowWidth: number): Mark[] {
  const visited = new Set([here, ...path.flatMap((hop) => [hop.from, hop.to])]);
  const roomFor = (size: string): number => Math.max(22, size.length * DIGIT_WIDTH + 8);
  const namesAll =
    stops.reduce((all, stop) => all + roomFor(stop.size), 0) <= Math.max(rowWidth * 1.5, 700);
  const wanted = stops.map(({ size, losing, gap }, index) => {
    const isNamed = namesAll || losing || index === 0 || visited.has(index);
    return { isNamed, width: isNamed ? roomFor(size) : TICK_WIDTH, lead: gap ? GAP_WIDTH : 0 };
  });
  const length = wanted.reduce((all, { width, lead }) => all + width + lead, 0);
  const rows = Math.ceil(length / rowWidth);
  const widest = Math.max(...wanted.map(({ width }) => width));
  // Every row's end can waste up to one mark.
  const stretch = Math.max(1, Math.min(3, (rows * rowWidth - 1 - (rows - 1) * widest) / length));
  let end = 0;
  return wanted.map(({ isNamed, width: natural, lead }, index) => {
    const width = Math.min(natural * stretch, rowWidth);
    const rowEnd = (Math.floor((end + lead) / rowWidth) + 1) * rowWidth;
    const start = end + lead + width > rowEnd ? rowEnd : end + lead;
    end = start + width;
    return { index, x: start + width / 2, isNamed };
  });
}

/** Moves arch over the line, and the winning move hangs below it. */
function arc({ player }: Hop<number>, from: number, to: number): string {
  const reach = Math.min((from - to) / 2, 80);
  const [base, rise] =
    player === "best" ? [BASELINE + 30, 14] : [BASELINE - 11, -Math.min(48, 10 + reach * 0.6)];
  const top = base + rise;
  const head = player === "best" ? "" : "m-3.5 -6l3.5 6l4.5 -5.5";
  return `M${from} ${base}Q${from} ${top} ${from - reach} ${top}H${to + reach}Q${to} ${top} ${to} ${base}${head}`;
}

export function NumberLine({ figure, moves }: { figure: LineFigure; moves?: number }): JSX.Element {
  const { text } = useSession();
  const [box, size] = useSize();
  const rowWidth = size?.width ? (size.width * 16) / size.rem : 600;
  const marks = placeMarks(figure, rowWidth);
  const { path, here } = pathSoFar(figure, moves);
  const xOf = (index: number): number => marks[index]?.x ?? 0;
  const lastX = xOf(marks.length - 1);
  const starts = Array.from(
    { length: Math.floor(lastX / rowWidth) + 1 },
    (_, row) => row * rowWidth,
  );

  const drawMark = ({ index, x, isNamed }: Mark): JSX.Element => {
    const { size: heap, losing } = figure.stops[index] ?? {};
    const radius = losing ? 7.5 : isNamed ? 3.5 : 1.4;
    return (
      <g key={index} class={losing ? "losing" : "winning"} data-size={heap}>
        {index === here && <circle class="here" cx={x} cy={BASELINE} r={11} />}
        <circle cx={x} cy={BASELINE} r={radius} />
        {isNamed && (
          <text x={x} y={BASELINE + 26}>
            {heap}
          </text>
        )}
      </g>
    );
  };
  const axis = (skips: boolean): string =>
    marks
      .filter(({ index }) => index > 0 && figure.stops[index]?.gap === skips)
      .map(({ index, x }) => `M${xOf(index - 1)} ${BASELINE}H${x}`)
      .join("");
  const losing = figure.stops.filter((stop) => stop.losing).map((stop) => stop.size);
  return (
    <div
      ref={box}
      class="line"
      role="img"
      aria-label={`${text("page-losing")}: ${losing.join(", ")}`}
    >
      {starts.map((start) => (
        <svg key={start} viewBox={`${start} 0 ${rowWidth} ${ROW_HEIGHT}`} aria-hidden="true">
          <path class="axis" d={axis(false)} />
          <path class="axis skips" d={axis(true)} />
          {path
            .filter(({ from, to }) => xOf(from) >= start && xOf(to) < start + rowWidth)
            .map((hop) => (
              <path
                key={`${hop.player}${hop.from}`}
                class="hop"
                data-player={hop.player}
                d={arc(hop, xOf(hop.from), xOf(hop.to))}
              />
            ))}
          {marks.filter(({ x }) => x >= start && x < start + rowWidth).map(drawMark)}
        </svg>
      ))}
    </div>
  );
}
