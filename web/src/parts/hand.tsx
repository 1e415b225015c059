// The move in hand, as text.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session";
import type { Hand } from "../view";
import { classes } from "./classes";
import { IconButton } from "./icon";

/** "1 to " and the 20 digits of the largest heap. A longer list of takes is cut short. */
const LONGEST_PLACEHOLDER = 25;

function MoveField({ hand }: { hand: Hand }): JSX.Element {
  const session = useSession();
  const { view, text } = session;
  const field = useRef<HTMLInputElement>(null);
  const viewAfterTyping = useRef(view);
  // Typing replaces any text that it is not in the middle of: a refused move, a hint, a pick.
  useLayoutEffect(() => {
    const isFocused = document.activeElement === field.current;
    if (isFocused && view !== viewAfterTyping.current) field.current?.select();
  }, [view]);
  return (
    <input
      ref={field}
      aria-label={text("page-your-move")}
      value={hand.typed}
      placeholder={hand.placeholder}
      inputMode={view.heaps.length === 1 && !view.rows ? "numeric" : "text"}
      enterKeyHint="go"
      autocomplete="off"
      spellcheck={false}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => {
        session.act({ write: currentTarget.value });
        viewAfterTyping.current = session.view;
      }}
    />
  );
}

export function MoveInHand({ hand }: { hand: Hand }): JSX.Element {
  const session = useSession();
  const { view, text } = session;
  const confirm = (event: Event): void => {
    event.preventDefault();
    session.confirm();
  };
  const chars = Math.max(hand.typed.length, Math.min(hand.placeholder.length, LONGEST_PLACEHOLDER));
  return (
    <form class="dock hand" data-player={view.player} onSubmit={confirm}>
      <div class="well" style={{ "--chars": chars }}>
        <IconButton
          icon={view.rows ? "left" : "minus"}
          label={text(view.rows ? "page-left" : "page-fewer")}
          onClick={session.acting(view.rows ? "left" : { fewer: hand.active })}
        />
        <span class="fitted">
          <MoveField hand={hand} />
        </span>
        <IconButton
          icon={view.rows ? "right" : "plus"}
          label={text(view.rows ? "page-right" : "page-more")}
          onClick={session.acting(view.rows ? "right" : { more: hand.active })}
        />
      </div>
      <button type="submit" class={classes("pebble", { primary: hand.summary !== null })}>
        {hand.verb}
      </button>
    </form>
  );
}
