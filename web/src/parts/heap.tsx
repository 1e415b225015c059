import type { JSX } from "preact";
import { useSession } from "../session";
import type { Heap } from "../view";
import { PILE_CELLS, piled } from "./layout";

const SHAPES = 7;

function classes(flags: Record<string, boolean>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

interface HeapProps {
  heap: Heap;
  index: number;
  places: number;
  columns: number;
}

/** Stones are taken from the end. To the keyboard and screen readers the heap is one slider. */
export function HeapOfStones({ heap, index, places, columns }: HeapProps): JSX.Element {
  const session = useSession();
  const { view, frame, isMoving } = session;
  const size = frame.sizes[index] ?? 0n;
  const lifted = frame.lifted[index] ?? 0n;
  const hidden = piled(size, BigInt(heap.start), places, columns);
  const shown = size - hidden;
  const [most, better] = [BigInt(heap.most), BigInt(heap.better)];
  const { leaving } = frame;

  const tap = (event: MouseEvent): void => {
    const place = (event.target as Element).closest<HTMLElement>("[data-count]");
    if (!place || (!view.hand && !isMoving)) return;
    const count = BigInt(place.dataset.count ?? 0);
    session.act((page) => {
      // The stone under the finger is not the one that will be there when the animation ends.
      if (isMoving) return;
      if (count === lifted) page.fewer(index);
      else page.pick(index, count);
    });
  };

  const drawPlace = (place: number): JSX.Element => {
    const stone = hidden + BigInt(place);
    const count = size - stone;
    const shape = (place * 3 + (place >> 2) + (place >> 4) + index * 2) % SHAPES;
    if (count <= 0n) {
      const taker = frame.steps.find(
        ({ before, after }) =>
          stone >= BigInt(after[index] ?? 0) && stone < BigInt(before[index] ?? 0),
      );
      return (
        <span key={place} class="place" data-count="0" data-shape={shape}>
          <span class="hollow" data-taker={taker?.player} />
        </span>
      );
    }
    const isLifted = count <= lifted;
    const state = classes({
      place: true,
      lifted: isLifted,
      leaving: isLifted && leaving,
      reachable: count <= most,
      better: count <= better,
    });
    return (
      <span key={place} class={state} data-count={String(count)} data-shape={shape}>
        {isLifted && <span class="hollow" />}
        <span class="stone" />
        {count === lifted && <b>{String(count)}</b>}
      </span>
    );
  };

  const stones = (
    <span class="stones" aria-hidden="true">
      {hidden > 0n && (
        <span
          class={classes({ pile: true, lifted: lifted > shown, better: better > shown })}
          data-count={String((lifted > shown ? lifted : shown) + 1n)}
        >
          <span class="stone" />
          <span class="stone" />
          <span class="stone" />
          <b>{hidden < 10_000n ? `+${hidden}` : "···"}</b>
        </span>
      )}
      {Array.from({ length: places - (hidden > 0n ? PILE_CELLS : 0) }, (_, at) => drawPlace(at))}
    </span>
  );
  const isSeveral = view.heaps.length > 1;
  const isActive = view.hand?.active === index;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: keyboard.ts handles the keys of every heap
    <div
      class={classes({ heap: true, active: isActive })}
      role="slider"
      tabIndex={view.hand ? 0 : -1}
      aria-label={heap.name}
      aria-readonly={!view.hand}
      aria-valuemin={0}
      aria-valuemax={Number(most)}
      aria-valuenow={Number(heap.picked)}
      aria-valuetext={heap.value}
      data-heap={index}
      data-size={heap.size}
      data-focus={isActive ? "" : undefined}
      onClick={tap}
    >
      {isSeveral && (
        <span class="heap-label" aria-hidden="true" data-count="0">
          <small>{heap.label}</small>
          {String(size)}
        </span>
      )}
      {stones}
    </div>
  );
}
