import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** An element's inner size in pixels, and the page's font size, which grows on a projector. */
export interface Size {
  width: number;
  height: number;
  rem: number;
}

export function useSize(): [RefObject<HTMLDivElement | null>, Size | null] {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = (): void => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSize({ width: box.clientWidth, height: box.clientHeight, rem });
    };
    // Drawing inside the observer's own call could resize the box again in the same frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size];
}
