import type { JSX } from "preact";

const PEBBLES = 36;

/** Pebbles thrown into the air, once, for a win. An ordinary win throws a third as many. */
export function Burst({ isGreat }: { isGreat: boolean }): JSX.Element {
  const pebbles = Array.from({ length: isGreat ? PEBBLES : PEBBLES / 3 }, (_, index) => index);
  return (
    <div class="burst" aria-hidden="true">
      {pebbles.map((index) => (
        // The golden angle spreads any number of them evenly.
        <i key={index} style={{ "--turn": `${index * 137.5}deg`, "--far": 2 + (index % 5) }} />
      ))}
    </div>
  );
}
