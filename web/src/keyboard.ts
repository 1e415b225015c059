// Playing without a pointer.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Page } from "smartnim-web";
import type { Session } from "./session";

/** What a key does to a heap, as on any slider. */
function heapAction(key: string, heap: number, most: bigint): ((page: Page) => void) | undefined {
  const actions: Record<string, (page: Page) => void> = {
    ArrowUp: (page) => page.more(heap),
    ArrowRight: (page) => page.more(heap),
    ArrowDown: (page) => page.fewer(heap),
    ArrowLeft: (page) => page.fewer(heap),
    Home: (page) => page.pick(heap, 0n),
    End: (page) => page.pick(heap, most),
    Escape: (page) => page.type_move(""),
  };
  return actions[key];
}

function handleKey(session: Session, event: KeyboardEvent): void {
  const field = document.querySelector<HTMLInputElement>(".hand input");
  const { hand, heaps } = session.view;
  const { key, target } = event;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
  if (!hand || !field || isShortcut || !(target instanceof HTMLElement)) return;
  if (document.querySelector("dialog[open]")) return;
  if (target !== field && /^[\p{L}\p{N}?]$/u.test(key)) {
    // The character then lands in the field, in place of what was there.
    field.focus();
    field.select();
    return;
  }
  const heap = Number(target.dataset.heap ?? hand.active);
  const action = heapAction(key, heap, BigInt(heaps[heap]?.most ?? 0));
  // Away from a heap, keys keep their usual work: the caret, buttons and scrolling.
  const isMeant =
    target.dataset.heap !== undefined ||
    key === "Escape" ||
    (target === field && (key === "ArrowUp" || key === "ArrowDown")) ||
    (target === document.body && ["ArrowLeft", "ArrowRight", "Enter"].includes(key));
  if (!isMeant || (!action && key !== "Enter")) return;
  event.preventDefault();
  if (action) session.act(action);
  else session.confirm();
}

export function useBoardKeys(session: Session): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => handleKey(session, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [session]);
}

/** When the focused control goes away, the focus moves on to the last `data-focus` element. */
export function useFocusRescue(): void {
  const focused = useRef<Element | null>(null);
  focused.current = document.activeElement;
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) {
      const places = document.querySelectorAll<HTMLElement>("[data-focus]");
      places[places.length - 1]?.focus({ preventScroll: true });
    }
  });
}
