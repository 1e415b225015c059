// Telling a drag from a tap, for a finger, a pen or a mouse.

import { useRef } from "preact/hooks";
import { DOUBLE_PRESS_MILLISECONDS } from "../echo";

/** A press that strays by fewer pixels than this is still a tap. */
const SLOP = 6;

interface Handlers {
  onPointerDown: (event: PointerEvent) => void;
  onPointerMove: (event: PointerEvent) => void;
  onPointerUp: () => void;
  onPointerCancel: () => void;
  onClick: (event: MouseEvent) => void;
}

/**
 * The handlers for an element. A drag goes on outside the element, and does not end in a tap.
 * Where the element `scrolls`, a finger that sets out up or down is scrolling and not dragging.
 * `onTap` is told whether the tap came so soon after another that it may be half of a double tap.
 */
export function useTapOrDrag(
  onTap: (event: MouseEvent, isHasty: boolean) => void,
  onDrag: (event: MouseEvent) => void,
  scrolls: boolean,
): Handlers {
  const press = useRef<PointerEvent | null>(null);
  const hasDragged = useRef(false);
  const tappedAt = useRef(Number.NEGATIVE_INFINITY);
  const release = (): void => {
    press.current = null;
  };
  return {
    onPointerDown: (event) => {
      press.current = event.isPrimary && event.button === 0 ? event : null;
      hasDragged.current = false;
      if (press.current) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => {
      if (press.current?.pointerId !== event.pointerId) return;
      const across = Math.abs(event.clientX - press.current.clientX);
      const down = Math.abs(event.clientY - press.current.clientY);
      const isScrolling = scrolls && event.pointerType !== "mouse" && down > across;
      hasDragged.current ||= Math.hypot(across, down) >= SLOP && !isScrolling;
      if (hasDragged.current) onDrag(event);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClick: (event) => {
      if (hasDragged.current) return;
      onTap(event, event.timeStamp - tappedAt.current < DOUBLE_PRESS_MILLISECONDS);
      tappedAt.current = event.timeStamp;
    },
  };
}
