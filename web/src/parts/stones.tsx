// The picture of one heap: its pile, its stones and the hollows that stones have left.

import type { JSX } from "preact";
import { useSession } from "../session";
import type { Heap } from "../view";
import { classes } from "./classes";
import type { Spread } from "./layout";

/** How many outlines stones.css has. */
export const SHAPES = 7;
/** A larger pile's count would cover it. */
const MAX_LABELLED_PILE = 99_999n;

interface StonesProps {
  heap: Heap;
  index: number;
  spread: Spread;
}

/** A strip of gravel that is coloured in proportion, so that half a heap looks like half. */
function Pile({ heap, index, spread: { size, piled } }: StonesProps): JSX.Element {
  const lifted = useSession().frame.lifted[index] ?? 0n;
  const part = (name: string, count: bigint): JSX.Element | false => {
    const inPile = count - (size - piled);
    const width = `${(100 * Number(inPile)) / Number(piled)}%`;
    return inPile > 0n && <span class={name} style={{ width }} />;
  };
  return (
    <span class="pile">
      {part("all", size)}
      {part("within-reach", BigInt(heap.most))}
      {part("picked", lifted)}
      {part("advised", BigInt(heap.better))}
      {piled <= MAX_LABELLED_PILE && <b>+{String(piled)}</b>}
    </span>
  );
}

export function Stones({ heap, index, spread }: StonesProps): JSX.Element {
  const { frame } = useSession();
  const { size, piled, places } = spread;
  const lifted = frame.lifted[index] ?? 0n;
  const [most, better] = [BigInt(heap.most), BigInt(heap.better)];

  const drawPlace = (place: number): JSX.Element => {
    const stone = piled + BigInt(place);
    const count = size - stone;
    // It looks random, and is the same at every drawing.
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
    const state = classes("place", {
      lifted: isLifted,
      leaving: isLifted && frame.leaving,
      reachable: heap.listed?.includes(String(count)) ?? count <= most,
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

  return (
    <>
      {piled > 0n && <Pile heap={heap} index={index} spread={spread} />}
      {Array.from({ length: places }, (_, place) => drawPlace(place))}
    </>
  );
}
