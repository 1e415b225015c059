import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session";
import type { Heap } from "../view";
import { classes } from "./classes";
import { useTapOrDrag } from "./drag";
import { countFrom, type Layout, spread } from "./layout";
import { Stones } from "./stones";

/** The largest legal take that does not exceed `count`, or 0. */
function legalWithin(count: bigint, { most, listed }: Heap): bigint {
  if (listed) return listed.map(BigInt).reduce((best, it) => (it <= count ? it : best), 0n);
  return count < BigInt(most) ? count : BigInt(most);
}

interface HeapProps {
  heap: Heap;
  index: number;
  layout: Layout;
}

/** Stones are taken from the end. To the keyboard and screen readers the heap is one slider. */
export function HeapOfStones({ heap, index, layout }: HeapProps): JSX.Element {
  const session = useSession();
  const { view, frame, isMoving } = session;
  const stones = useRef<HTMLSpanElement>(null);
  const size = frame.sizes[index] ?? 0n;
  const lifted = frame.lifted[index] ?? 0n;
  const lying = spread(size, BigInt(heap.start), layout);

  const pointAt = ({ clientX, clientY }: MouseEvent): [number, number] => {
    const { left, top, width, height } = stones.current?.getBoundingClientRect() ?? new DOMRect();
    return [(clientX - left) / width, (clientY - top) / height];
  };
  const pick = (count: bigint): void =>
    session.act({ pick: { heap: index, count: String(count) } });
  const tap = (event: MouseEvent, isHasty: boolean): void => {
    const [x, y] = pointAt(event);
    const isOnLabel = x < 0 || y < 0;
    const count = isOnLabel ? 0n : countFrom(x, y, lying);
    // The stone under the finger is not the one that will be there when the animation ends.
    if (isMoving) session.confirm();
    else if (view.hand && count !== lifted) pick(count);
    else if (view.hand && !isHasty) session.act({ fewer: index });
  };
  // Unlike a tap, a drag is never refused: it stops at the last legal take that it has passed.
  const drag = (event: MouseEvent): void => {
    if (!view.hand || isMoving) return;
    const count = legalWithin(countFrom(...pointAt(event), lying), heap);
    if (count !== lifted) pick(count);
  };

  // In a tray that scrolls, it follows the stones that are picked, or else the latest move.
  const latest = frame.steps.at(-1);
  const wasTaken = latest !== undefined && latest.before[index] !== latest.after[index];
  const isInPlay = frame.lifted.some((count) => count > 0n) ? lifted > 0n : wasTaken;
  useLayoutEffect(() => {
    if (isInPlay && layout.scrolls) stones.current?.scrollIntoView({ block: "nearest" });
  }, [isInPlay, size, layout.scrolls]);

  const isActive = view.hand?.active === index;
  return (
    <div
      class={classes("heap", { active: isActive })}
      role="slider"
      tabIndex={view.hand ? 0 : -1}
      aria-label={heap.name}
      aria-readonly={!view.hand}
      aria-valuemin={0}
      aria-valuemax={Number(heap.most)}
      aria-valuenow={Number(heap.picked)}
      aria-valuetext={heap.value}
      data-heap={index}
      data-size={heap.size}
      data-focus={isActive ? "" : undefined}
      {...useTapOrDrag(tap, drag, layout.scrolls)}
    >
      {view.heaps.length > 1 && (
        <span class="heap-label" aria-hidden="true">
          <small>{heap.label}</small>
          {String(size)}
        </span>
      )}
      <span class="stones" aria-hidden="true" ref={stones}>
        <Stones heap={heap} index={index} spread={lying} />
      </span>
    </div>
  );
}
