// The picture on a card of the course.

import type { JSX } from "preact";
import { classes } from "../parts/classes";
import type { Cell, Picture } from "../view";
import { BinaryColumns } from "../why/columns";
import { Grid } from "../why/grid";

/** A longer strip has narrower cells. */
const LONGEST_SHORT_STRIP = 16;

function Strip({ cells }: { cells: Cell[] }): JSX.Element {
  return (
    <ol class={classes("strip", { long: cells.length > LONGEST_SHORT_STRIP })}>
      {cells.map(({ label, mark, lost, asked }) => (
        <li key={label} class={classes("", { lost, asked, known: mark !== "" })}>
          <b>{label}</b> <span>{asked ? "?" : mark}</span>
        </li>
      ))}
    </ol>
  );
}

export function CardPicture({ picture }: { picture: Picture }): JSX.Element {
  return (
    <div class={`figure picture of-${picture.kind}`}>
      {picture.kind === "strip" && <Strip cells={picture.cells} />}
      {picture.kind === "columns" && <BinaryColumns figure={picture} />}
      {picture.kind === "grid" && <Grid figure={picture} />}
    </div>
  );
}
