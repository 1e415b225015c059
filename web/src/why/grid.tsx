// Wythoff's game as a queen on a board: heap A across, heap B upward.

import type { JSX } from "preact";
import { useSession } from "../session";
import type { GridFigure, Point } from "../view";
import { pathSoFar } from "./path";

const SIDE = 400;
const MARGIN = 30;
/** Beyond this many sizes, a dot for every pair would be a grey blur. */
const MAX_DOTTED = 40;
/** The height that the label of a losing pair needs. */
const LABEL_HEIGHT = 24;

export function Grid({ figure, moves }: { figure: GridFigure; moves?: number }): JSX.Element {
  const { text, view } = useSession();
  const { span, side, losing } = figure;
  const { path, here } = pathSoFar(figure, moves);
  const step = SIDE / (span + 1);
  const x = (size: number): number => MARGIN + (size + 0.5) * step;
  const y = (size: number): number => MARGIN + SIDE - (size + 0.5) * step;
  const at = ([a, b]: Point): string => `${x(a)} ${y(b)}`;
  const sizes = Array.from({ length: span + 1 }, (_, size) => size);
  const isExact = String(span) === side;
  const every = span <= 10 ? 1 : span <= 20 ? 2 : span <= MAX_DOTTED ? 5 : span <= 100 ? 20 : 50;
  const named = sizes.filter((size) => (isExact ? size % every === 0 : size === 0));
  const dots = span <= MAX_DOTTED ? sizes.flatMap((a) => sizes.map((b) => `M${at([a, b])}h0`)) : [];
  const radius = Math.max(2.5, Math.min(14, step * 0.36));
  // The pairs below the diagonal are the same ones, mirrored.
  const pairs = isExact ? losing.filter(([a, b]) => a <= b) : [];
  const labelled: Point[] = [];
  for (const pair of pairs) {
    if ((pair[1] - (labelled.at(-1)?.[1] ?? 0)) * step >= LABEL_HEIGHT) labelled.push(pair);
  }
  return (
    <svg
      class="grid"
      viewBox={`0 8 ${SIDE + 2 * MARGIN} ${SIDE + 2 * MARGIN - 8}`}
      role="img"
      aria-label={`${text("page-losing")} ${pairs.map((pair) => `(${pair})`).join(" ")}`}
    >
      <rect x={MARGIN} y={MARGIN} width={SIDE} height={SIDE} rx={8} />
      <path class="dots" d={dots.join("")} />
      {named.map((size) => (
        <g key={size}>
          <text x={x(size)} y={SIDE + MARGIN + 23}>
            {size}
          </text>
          <text x={MARGIN / 2} y={y(size) + 7}>
            {size}
          </text>
        </g>
      ))}
      {!isExact && (
        <text class="end" x={SIDE + MARGIN} y={SIDE + MARGIN + 20}>
          {side}
        </text>
      )}
      <text x={SIDE + MARGIN + 16} y={SIDE + MARGIN - 2}>
        {view.heaps[0]?.label}
      </text>
      <text x={MARGIN + 8} y={MARGIN - 8}>
        {view.heaps[1]?.label}
      </text>
      <g class="losing">
        {losing.map(([a, b]) => (
          <circle key={`${a},${b}`} cx={x(a)} cy={y(b)} r={radius} data-pair={`${a},${b}`} />
        ))}
      </g>
      {path.map(({ player, from, to }, number) => (
        <g key={String(number)} data-player={player}>
          <path class="hop" d={`M${at(from)}L${at(to)}`} />
          <circle class="landing" cx={x(to[0])} cy={y(to[1])} r={Math.max(2.5, radius / 2)} />
        </g>
      ))}
      {here && <circle class="here" cx={x(here[0])} cy={y(here[1])} r={radius + 4} />}
      {labelled.map(([a, b]) => (
        <text key={a} class="pair" x={x(a) + radius + 5} y={y(b) + 7}>
          ({a}, {b})
        </text>
      ))}
    </svg>
  );
}
