// Telling a drag from a tap, for a finger, a pen or a mouse.

import { useRef } from "preact/hooks";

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
 */
export function useTapOrDrag(
  onTap: (event: MouseEvent) => void,
  onDrag: (event: MouseEvent) => void,
  scrolls: boolean,
): Handlers {
  const press = useRef<PointerEvent | null>(null);
  const hasDragged = useRef(false);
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
      if (!hasDragged.current) onTap(event);
    },
  };
}
