// The figure of an explanation, with its key.

import type { JSX } from "preact";
import { useSession } from "../session";
import type { GridFigure, LineFigure, Why } from "../view";
import { BinaryColumns } from "./columns";
import { Grid } from "./grid";
import { NumberLine } from "./line";

function Legend({ figure }: { figure: LineFigure | GridFigure }): JSX.Element {
  const { text, labels } = useSession();
  const drawn = new Set<string>(figure.path.map((hop) => hop.player));
  const paths = [...labels.players, { value: "best", name: text("page-best") }];
  return (
    <ul class="legend">
      <li class="losing">{text("page-losing")}</li>
      <li class="winning">{text("page-winning")}</li>
      {paths
        .filter(({ value }) => drawn.has(value))
        .map(({ value, name }) => (
          <li key={value} data-player={value}>
            {name}
          </li>
        ))}
    </ul>
  );
}

/** With `moves`, only so many of the figure's moves are drawn. */
export function WhyFigure({ why, moves }: { why: Why; moves?: number }): JSX.Element {
  const { text } = useSession();
  const { figure } = why;
  const after = moves === 0 ? null : why.after;
  return (
    <div class="figure">
      {figure?.kind === "line" && <NumberLine figure={figure} moves={moves} />}
      {figure?.kind === "columns" && (
        <div class="before-and-after">
          <BinaryColumns figure={figure} title={after && text("page-before-move")} />
          {after && <BinaryColumns figure={after} title={text("page-after-move")} />}
        </div>
      )}
      {figure?.kind === "grid" && <Grid figure={figure} moves={moves} />}
      {figure && figure.kind !== "columns" && <Legend figure={figure} />}
    </div>
  );
}
