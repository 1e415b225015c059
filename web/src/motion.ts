// The pictures in which new moves are played out on the board.

import type { Player, Step, View } from "./view";

/** The board at one moment. */
export interface Frame {
  sizes: bigint[];
  /** How many stones of each heap are picked up, and by whom. */
  lifted: bigint[];
  player: Player;
  leaving: boolean;
  /** The moves that have been seen so far. */
  steps: Step[];
  milliseconds: number;
}

const LIFT_MILLISECONDS = 650;
/** As long as the stones' `leave` animation. */
const LEAVE_MILLISECONDS = 380;

/** The board when nothing moves. */
export function atRest(view: View): Frame {
  return {
    sizes: view.heaps.map((heap) => BigInt(heap.size)),
    lifted: view.heaps.map((heap) => BigInt(heap.picked)),
    player: view.player,
    leaving: false,
    steps: view.steps,
    milliseconds: 0,
  };
}

/** The frames of the last `count` steps; none for someone who asks for reduced motion. */
export function playOut(steps: Step[], count: number): Frame[] {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return [];
  return steps.flatMap((step, index) => {
    if (index < steps.length - count) return [];
    const sizes = step.before.map(BigInt);
    const lifted = sizes.map((size, heap) => size - BigInt(step.after[heap] ?? 0));
    const held = { sizes, lifted, player: step.player, steps: steps.slice(0, index) };
    const leave = { ...held, leaving: true, milliseconds: LEAVE_MILLISECONDS };
    const lift = { ...held, leaving: false, milliseconds: LIFT_MILLISECONDS };
    return step.player === "computer" ? [lift, leave] : [leave];
  });
}
