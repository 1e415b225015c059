// The heaps in binary, with each column's total. Wide numbers are split over several tables.

import type { JSX } from "preact";
import { classes } from "../parts/classes";
import { useSession } from "../session";
import { useSize } from "../size";
import type { ColumnsFigure } from "../view";

const DIGIT_WIDTH_REM = 2;
const LABEL_WIDTH_REM = 6;
/** Longer numbers stand on the board already, and would leave no room for their digits. */
const MAX_LABEL_DIGITS = 4;

function PlaceValue({ power }: { power: number }): JSX.Element {
  return (
    <th scope="col">
      {power < 10 ? 2 ** power : 2}
      {power >= 10 && <sup>{power}</sup>}
    </th>
  );
}

interface ColumnsProps {
  figure: ColumnsFigure;
  title?: string | null;
}

export function BinaryColumns({ figure, title }: ColumnsProps): JSX.Element {
  const { text } = useSession();
  const [box, size] = useSize();
  const { rows, totals, modulus } = figure;
  // In digits. Eight stand in until the box has been measured.
  const room = size ? (size.width / size.rem - LABEL_WIDTH_REM) / DIGIT_WIDTH_REM : 8;
  const perTable = Math.max(2, Math.floor(room));
  const places = totals.map((_, place) => place);
  const tables = places.filter((place) => place % perTable === 0);
  const showsSizes = rows.every(({ heap }) => heap.length <= MAX_LABEL_DIGITS);
  const showsValues = showsSizes && rows.some(({ heap, value }) => heap !== value);
  const heading = [text("label-heaps"), ...(showsValues ? [text("page-value")] : [])].join(" → ");
  const balance = (place: number): string | undefined => (totals[place] ? "odd" : undefined);

  // why.css sets a roomy table 1.5 times as large, its heading included.
  const roomy = totals.length + 2 <= room / 1.5;

  const drawTable = (shown: number[]): JSX.Element => (
    <table key={shown[0]}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          {shown.map((place) => (
            <PlaceValue key={place} power={totals.length - 1 - place} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, heap, value, digits }) => (
          <tr key={label}>
            <th scope="row">
              <small>{label}</small> {showsSizes && heap} {showsValues && `→ ${value}`}
            </th>
            {shown.map((place) => (
              <td key={place} class={balance(place)}>
                <span class={classes("bit", { one: digits[place] === 1 })}>{digits[place]}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{modulus === "2" ? text("page-xor") : text("page-remainder")}</th>
          {shown.map((place) => (
            <td key={place} class={balance(place)}>
              {totals[place]}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
  return (
    <div ref={box} class={classes("columns", { roomy })} style={{ "--rows": rows.length }}>
      {title && <h3>{title}</h3>}
      {tables.map((first) => drawTable(places.slice(first, first + perTable)))}
    </div>
  );
}
