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

export function WhyPanel({ why }: { why: Why }): JSX.Element {
  const { text, view } = useSession();
  const { figure } = why;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="panel why" aria-labelledby="why-title" tabIndex={0}>
      <h2 id="why-title">{why.outcome}</h2>
      <p>{why.reason}</p>
      <figure>
        {figure?.kind === "line" && <NumberLine figure={figure} />}
        {figure?.kind === "columns" && <BinaryColumns figure={figure} />}
        {figure?.kind === "grid" && <Grid figure={figure} />}
        {figure && figure.kind !== "columns" && <Legend figure={figure} />}
        <figcaption>{why.caption}</figcaption>
      </figure>
      {view.hand && <small>{text("page-why-counts")}</small>}
    </section>
  );
}
