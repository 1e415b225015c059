// Telling the second half of a double press from a press that is meant.

/** Nobody reads a new screen and answers it sooner. */
export const DOUBLE_PRESS_MILLISECONDS = 500;
/** How far a finger strays between the two halves. */
const SAME_PLACE_PIXELS = 20;

interface Press {
  /** Where it was; nowhere for the Enter key. */
  place: DOMPoint | null;
  time: number;
  scene: string;
}

function isRepeated(first: Press, second: Press): boolean {
  if (second.time - first.time >= DOUBLE_PRESS_MILLISECONDS) return false;
  const [one, other] = [first.place, second.place];
  if (!one || !other) return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) <= SAME_PLACE_PIXELS;
}

/**
 * Stops a tap or an Enter that only repeats the one before it, where that one changed what `scene`
 * returns: it was not meant for whatever has appeared since. No control has to know of this.
 */
export function ignoreEchoes(scene: () => string): void {
  let latest: Press | null = null;
  const judge = (event: Event, place: DOMPoint | null, isHeld = false): void => {
    const press = { place, time: event.timeStamp, scene: scene() };
    if (latest && latest.scene !== press.scene && (isHeld || isRepeated(latest, press))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      latest = press;
    }
  };
  const forget = (): void => {
    latest = null;
  };
  const onClick = (event: MouseEvent): void => {
    // A click that a key has caused counts no taps, and was judged as that key.
    if (event.detail > 0) judge(event, new DOMPoint(event.clientX, event.clientY));
  };
  const onKey = (event: KeyboardEvent): void =>
    event.key === "Enter" ? judge(event, null, event.repeat) : forget();
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("input", forget, true);
}
