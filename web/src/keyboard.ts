// Playing without a pointer.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Page } from "smartnim-web";
import type { Session } from "./session";
import type { Action } from "./view";

/** What a key does to a heap, as on any slider. */
function heapAction(key: string, heap: number, most: string): Action | undefined {
  const actions: Record<string, Action> = {
    ArrowUp: { more: heap },
    ArrowRight: { more: heap },
    ArrowDown: { fewer: heap },
    ArrowLeft: { fewer: heap },
    Home: { pick: { heap, count: "0" } },
    End: { pick: { heap, count: most } },
    Escape: { write: "" },
  };
  return actions[key];
}

/** Where a move has a place in a row, left and right move it there. */
const ROW_ACTIONS: Record<string, Action> = { ArrowLeft: "left", ArrowRight: "right" };

/** After the game and in a review there is no field, but a word such as `retry` still works. */
function listenForWords(session: Session): (event: KeyboardEvent) => void {
  let word = "";
  return (event) => {
    const typed = word;
    const isListening = document.querySelector(".stage") !== null && !session.screen.view?.hand;
    word = isListening && /^[a-z]$/i.test(event.key) && isForBoard(event) ? typed + event.key : "";
    if (event.key !== "Enter" || !isListening || !Page.is_word(typed)) return;
    event.preventDefault();
    session.act({ submit: typed });
  };
}

function isForBoard(event: KeyboardEvent): boolean {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
  return !isShortcut && !document.querySelector("dialog[open]");
}

function handleKey(session: Session, event: KeyboardEvent): void {
  const field = document.querySelector<HTMLInputElement>(".hand input");
  const { hand, heaps = [], rows } = session.screen.view ?? {};
  const { key, target } = event;
  if (!hand || !field || !isForBoard(event) || !(target instanceof HTMLElement)) return;
  if (target !== field && /^[\p{L}\p{N}?]$/u.test(key)) {
    // The character then lands in the field, in place of what was there.
    field.focus();
    field.select();
    return;
  }
  const heap = Number(target.dataset.heap ?? hand.active);
  const action = (rows && ROW_ACTIONS[key]) ?? heapAction(key, heap, heaps[heap]?.most ?? "0");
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
    const handleWord = listenForWords(session);
    const listener = (event: KeyboardEvent): void => {
      handleKey(session, event);
      handleWord(event);
    };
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
