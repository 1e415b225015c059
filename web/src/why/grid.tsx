// Wythoff's game as a queen on a board: heap A across, heap B upward.

import type { JSX } from "preact";
import { useSession } from "../session";
import type { GridFigure, Point } from "../view";

const SIDE = 400;
const MARGIN = 30;
/** Beyond this many sizes, a dot for every pair would be a grey blur. */
const MAX_DOTTED = 40;

export function Grid({ figure }: { figure: GridFigure }): JSX.Element {
  const { text, view } = useSession();
  const { span, side, losing, path, here } = figure;
  const step = SIDE / (span + 1);
  const x = (size: number): number => MARGIN + (size + 0.5) * step;
  const y = (size: number): number => MARGIN + SIDE - (size + 0.5) * step;
  const at = ([a, b]: Point): string => `${x(a)} ${y(b)}`;
  const sizes = Array.from({ length: span + 1 }, (_, size) => size);
  const isExact = String(span) === side;
  const every = span <= 14 ? 1 : span <= MAX_DOTTED ? 5 : 20;
  const named = sizes.filter((size) => (isExact ? size % every === 0 : size === 0));
  const dots = span <= MAX_DOTTED ? sizes.flatMap((a) => sizes.map((b) => `M${at([a, b])}h0`)) : [];
  const radius = Math.max(2.5, Math.min(14, step * 0.36));
  const pairs = isExact ? losing.filter(([a, b]) => a <= b).map((pair) => `(${pair})`) : [];
  return (
    <svg
      class="grid"
      viewBox={`0 8 ${SIDE + 2 * MARGIN} ${SIDE + 2 * MARGIN - 8}`}
      role="img"
      aria-label={`${text("page-losing")} ${pairs.join(" ")}`}
    >
      <rect x={MARGIN} y={MARGIN} width={SIDE} height={SIDE} rx={8} />
      <path class="dots" d={dots.join("")} />
      {named.map((size) => (
        <g key={size}>
          <text x={x(size)} y={SIDE + MARGIN + 20}>
            {size}
          </text>
          <text x={MARGIN / 2} y={y(size) + 4}>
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
      <circle class="here" cx={x(here[0])} cy={y(here[1])} r={radius + 4} />
    </svg>
  );
}
