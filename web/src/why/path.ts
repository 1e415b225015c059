import type { Hop } from "../view";

/** The first `moves` of a figure's path, or all of it, and where the game stands after those. */
export function pathSoFar<Place, Here>(
  { path, here }: { path: Hop<Place>[]; here: Here },
  moves: number | undefined,
): { path: Hop<Place>[]; here: Place | Here } {
  return { path: path.slice(0, moves), here: path[moves ?? path.length]?.from ?? here };
}
