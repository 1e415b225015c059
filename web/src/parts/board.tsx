import type { JSX } from "preact";
import { useSession } from "../session";
import { useSize } from "../size";
import type { Player } from "../view";
import { HeapOfStones } from "./heap";
import { arrange } from "./layout";

/** The size of a lone heap, and what the selection would leave. */
function Tally(): JSX.Element {
  const { sizes, lifted } = useSession().frame;
  const [size = 0n, taken = 0n] = [sizes[0], lifted[0]];
  return (
    <p class={size > 99_999_999n ? "tally long" : "tally"} aria-hidden="true">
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

export function Board(): JSX.Element {
  const { view, frame, text, isMoving } = useSession();
  const [field, size] = useSize();
  const starts = view.heaps.map((heap) => BigInt(heap.start));
  const layout = size && arrange(starts, size);
  const isOpen = view.hand !== null && !isMoving;
  const winner = frame.sizes.every((left) => left === 0n) && view.ending?.winner;
  return (
    <section
      class={isOpen ? "tray open" : "tray"}
      data-player={frame.player}
      aria-label={text("page-board")}
      aria-busy={isMoving}
    >
      {starts.length === 1 && !winner && <Tally />}
      <div class="field" ref={field} style={{ minHeight: `${layout?.leastHeight ?? 0}px` }}>
        {layout && (
          <div
            class={layout.labelsAbove ? "heaps labels-above" : "heaps"}
            style={{ "--cell": `${layout.cell}px`, "--columns": layout.columns }}
          >
            {view.heaps.map((heap, index) => (
              <HeapOfStones
                key={heap.label}
                heap={heap}
                index={index}
                places={layout.places[index] ?? 0}
                columns={layout.columns}
              />
            ))}
          </div>
        )}
        {winner && <Cairn winner={winner} />}
      </div>
    </section>
  );
}
