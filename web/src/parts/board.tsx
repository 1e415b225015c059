import type { JSX } from "preact";
import { useSession } from "../session";
import { useSize } from "../size";
import type { Player } from "../view";
import { classes } from "./classes";
import { HeapOfStones } from "./heap";
import { arrange, type Layout } from "./layout";
import { RowsOfItems } from "./rows";

/** With more digits, what would be left goes on a line of its own. */
const LONGEST_SHORT_TALLY = 5;

/** The size of a lone heap, and what the selection would leave. */
function Tally({ start }: { start: bigint }): JSX.Element {
  const { sizes, lifted } = useSession().frame;
  const [size = 0n, taken = 0n] = [sizes[0], lifted[0]];
  const digits = String(start).length;
  return (
    <p
      class={classes("tally", { long: digits > LONGEST_SHORT_TALLY })}
      style={{ "--chars": digits }}
      aria-hidden="true"
    >
      <span>{String(size)}</span>
      {taken > 0n && <span class="leaves">→ {String(size - taken)}</span>}
    </p>
  );
}

/** The winner's cairn, on a tray that has been emptied. */
function Cairn({ winner }: { winner: Player }): JSX.Element {
  return (
    <div class="cairn" data-player={winner}>
      <span class="stone" />
      <span class="stone" />
      <span class="stone" />
    </div>
  );
}

function Heaps({ layout }: { layout: Layout }): JSX.Element {
  const { view } = useSession();
  const lengths = {
    "--cell": `${layout.cellHeight}px`,
    "--cell-width": `${layout.cellWidth}px`,
    "--columns": layout.columns,
    "--lanes": layout.lanes,
    "--gap": `${layout.gap}px`,
    "--label": `${layout.label.room}px`,
  };
  const isAbove = layout.label.side === "above";
  return (
    <div
      class={classes("heaps", { "labels-above": isAbove, scrolls: layout.scrolls })}
      style={lengths}
    >
      {view.heaps.map((heap, index) => (
        <HeapOfStones key={heap.label} heap={heap} index={index} layout={layout} />
      ))}
    </div>
  );
}

export function Board(): JSX.Element {
  const { view, frame, text, isMoving } = useSession();
  const [field, size] = useSize();
  const starts = view.heaps.map((heap) => BigInt(heap.start));
  const isOpen = view.hand !== null && !isMoving;
  const winner = frame.sizes.every((left) => left === 0n) && view.ending?.winner;
  return (
    <section
      class={classes("tray", { open: isOpen, emptied: Boolean(winner) })}
      data-player={frame.player}
      aria-label={text("page-board")}
      aria-busy={isMoving}
    >
      {starts.length === 1 && !winner && !view.rows && <Tally start={starts[0] ?? 0n} />}
      <div class="field" ref={field}>
        {size && view.rows && <RowsOfItems board={view.rows} room={size} />}
        {size && !view.rows && <Heaps layout={arrange(starts, frame.sizes, size)} />}
        {winner && <Cairn winner={winner} />}
      </div>
    </section>
  );
}
