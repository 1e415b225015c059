// The board of a game that splits heaps. Every item stays where it lay, so a row falls into pieces.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session";
import type { Size } from "../size";
import type { Place, Rows, Stretch } from "../view";
import { classes } from "./classes";
import { useTapOrDrag } from "./drag";
import { fitRows, type Spot, spotAt } from "./row-layout";
import { SHAPES } from "./stones";

/** Whether a place takes the item at `index` of a heap, or with `count` 0 lies just after it. */
function covers(place: Place | null, heap: number | null, index: number, isGap: boolean): boolean {
  if (place?.heap !== heap || isGap !== (place.count === "0")) return false;
  const offset = index - Number(place.before);
  return isGap ? offset === -1 : offset >= 0 && offset < Number(place.count);
}

function Name({ heap, count }: { heap: number; count: string }): JSX.Element {
  return (
    <span class="name">
      {useSession().view.heaps[heap]?.label}
      {count !== "1" && <b>{count}</b>}
    </span>
  );
}

interface StretchProps {
  stretch: Stretch;
  board: Rows;
}

/** A heap that is too long to draw, with a mark in proportion for each place in it. */
function Undrawn({ stretch: { heap, count }, board }: StretchProps): JSX.Element {
  const share = (items: string): string => `${(100 * Number(items)) / Number(count)}%`;
  const mark = (name: string, place: Place | null): JSX.Element | false =>
    place?.heap === heap && (
      <span class={name} style={{ left: share(place.before), width: share(place.count) }} />
    );
  return (
    <span class="spot undrawn standing first last" data-piece={heap}>
      <span class="pile">
        <span class="all" />
        {mark("picked", board.picked)}
        {mark("advised", board.better)}
      </span>
      <Name heap={heap ?? 0} count={count} />
    </span>
  );
}

function Piece({ stretch, board }: StretchProps): JSX.Element {
  const { isMoving } = useSession();
  const { heap, count, canCut, canTake } = stretch;
  const size = Number(count);
  const picked = isMoving ? null : board.picked;
  const item = (index: number): JSX.Element => (
    <span
      key={index}
      class={classes("spot place standing", {
        first: index === 0,
        last: index === size - 1,
        reachable: canCut || canTake,
        lifted: covers(picked, heap, index, false),
        better: covers(board.better, heap, index, false),
      })}
      data-piece={heap}
      data-item={index}
      data-shape={board.hasPins ? undefined : (index * 3) % SHAPES}
    >
      <span class="stone" />
      {index < size - 1 && canCut && (
        <i
          class={classes("seam", {
            picked: covers(picked, heap, index, true),
            advised: covers(board.better, heap, index, true),
          })}
        />
      )}
      {index === 0 && <Name heap={heap ?? 0} count={count} />}
    </span>
  );
  return <>{Array.from({ length: size }, (_, index) => item(index))}</>;
}

/** What one move took. While the move is played out, its items are still there. */
function Gone({ stretch: { count, isLong, step } }: { stretch: Stretch }): JSX.Element {
  const { view, frame } = useSession();
  const toCome = step === null ? -1 : step - frame.steps.length;
  const taker = step === null ? undefined : view.steps[step]?.player;
  if (count === "0") return <i class="cut" data-taker={taker} hidden={toCome > 0} />;
  const state = classes("spot place", {
    reachable: toCome >= 0,
    lifted: toCome === 0,
    leaving: toCome === 0 && frame.leaving,
  });
  return (
    <>
      {Array.from({ length: isLong ? 1 : Number(count) }, (_, index) => (
        <span key={index} class={state}>
          {toCome >= 0 ? <span class="stone" /> : <span class="hollow" data-taker={taker} />}
        </span>
      ))}
    </>
  );
}

/** To the keyboard and screen readers the whole board is one slider, which runs over its places. */
export function RowsOfItems({ board, room }: { board: Rows; room: Size }): JSX.Element {
  const session = useSession();
  const { view, isMoving, text } = session;
  const { cell, columns, scrolls } = fitRows(board.rows, room);
  const box = useRef<HTMLDivElement>(null);
  const anchor = useRef<Spot | null>(null);
  const spotUnder = (event: MouseEvent): Spot | null =>
    view.hand && !isMoving ? spotAt(event, board.rows) : null;

  const cover = (heap: number, before: bigint, count: bigint): void =>
    session.act({ cover: { heap, before: String(before), count: String(count) } });
  const tapped = useRef("");
  const tap = (event: MouseEvent, isHasty: boolean): void => {
    const spot = spotUnder(event);
    // A second touch puts an item back, which a double tap does not mean.
    const isDouble = isHasty && tapped.current === `${spot?.heap} ${spot?.item}`;
    tapped.current = `${spot?.heap} ${spot?.item}`;
    if (isMoving) session.confirm();
    else if (spot?.isGap) cover(spot.heap, spot.gap, 0n);
    else if (spot && !(isDouble && board.picked))
      session.act({ touch: { heap: spot.heap, item: String(spot.item) } });
  };
  // A drag that begins on an item covers items, and one that begins in a gap carries the cut along.
  const drag = (event: MouseEvent): void => {
    const [from, to] = [anchor.current, spotUnder(event)];
    if (!from || to?.heap !== from.heap) return;
    const [first, last] = from.item < to.item ? [from.item, to.item] : [to.item, from.item];
    if (from.isGap) cover(to.heap, to.gap, 0n);
    else cover(to.heap, first, last - first + 1n);
  };
  const handlers = useTapOrDrag(tap, drag, scrolls);
  useLayoutEffect(() => {
    const inPlay = (selector: string) => box.current?.querySelector(selector);
    const latest = `[data-taker="${view.steps.at(-1)?.player}"]`;
    if (scrolls)
      (inPlay(".lifted, .picked") ?? inPlay(latest))?.scrollIntoView({ block: "nearest" });
  }, [view, isMoving, scrolls]);

  const drawStretch = (stretch: Stretch, index: number): JSX.Element => {
    const Part = stretch.heap === null ? Gone : stretch.isLong ? Undrawn : Piece;
    return <Part key={index} stretch={stretch} board={board} />;
  };
  const heaps = view.heaps.filter((heap) => heap.size !== "0");
  return (
    <div
      ref={box}
      class={classes("rows", { pins: board.hasPins, scrolls })}
      style={{ "--cell": `${cell}px`, "--columns": columns }}
      role="slider"
      tabIndex={view.hand ? 0 : -1}
      aria-label={heaps.map((heap) => heap.name).join("; ") || text("page-board")}
      aria-readonly={!view.hand}
      aria-valuenow={Number(board.picked?.before ?? 0)}
      aria-valuetext={view.hand?.summary ?? view.heaps[0]?.value}
      data-heap={view.hand?.active ?? 0}
      data-focus={view.hand ? "" : undefined}
      {...handlers}
      onPointerDown={(event) => {
        anchor.current = spotUnder(event);
        handlers.onPointerDown(event);
      }}
    >
      {board.rows.map((row, index) => (
        <div key={index} class="row" aria-hidden="true">
          {row.map(drawStretch)}
        </div>
      ))}
    </div>
  );
}
