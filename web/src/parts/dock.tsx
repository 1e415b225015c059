// What there is to do next: make a move, step through a review, or go on after the end.

import type { JSX } from "preact";
import { useSession } from "../session";
import { freshSeed } from "../store";
import type { Hand, Review } from "../view";
import { IconButton } from "./icon";

function MoveInHand({ hand }: { hand: Hand }): JSX.Element {
  const session = useSession();
  const { view, text } = session;
  const confirm = (event: Event): void => {
    event.preventDefault();
    session.confirm();
  };
  const isLong = Math.max(hand.typed.length, hand.placeholder.length) > 10;
  return (
    <form class="dock hand" data-player={view.player} onSubmit={confirm}>
      <div class="well">
        <IconButton
          icon="minus"
          label={text("page-fewer")}
          onClick={() => session.act((page) => page.fewer(hand.active))}
        />
        <input
          class={isLong ? "long" : undefined}
          aria-label={text("page-your-move")}
          value={hand.typed}
          placeholder={hand.placeholder}
          inputMode={view.heaps.length === 1 ? "numeric" : "text"}
          enterKeyHint="go"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) =>
            session.act((page) => page.type_move(currentTarget.value))
          }
        />
        <IconButton
          icon="plus"
          label={text("page-more")}
          onClick={() => session.act((page) => page.more(hand.active))}
        />
      </div>
      <button type="submit" class={hand.summary ? "pebble primary" : "pebble"}>
        {text("page-take")}
      </button>
    </form>
  );
}

function ReviewSteps({ review }: { review: Review }): JSX.Element {
  const session = useSession();
  const { text } = session;
  const go = (step: number): void => session.act((page) => page.review(review.number + step));
  return (
    <div class="dock">
      <IconButton
        icon="left"
        label={text("page-previous-move")}
        unavailable={review.number === 1}
        onClick={() => go(-1)}
      />
      <button
        type="button"
        class={review.canRetry ? "pebble primary" : "pebble"}
        aria-disabled={!review.canRetry}
        onClick={() => review.canRetry && session.act((page) => page.retry())}
      >
        {text("label-retry")}
      </button>
      <IconButton
        icon="right"
        label={text("page-next-move")}
        unavailable={review.number === review.last}
        onClick={() => go(1)}
      />
    </div>
  );
}

function Afterwards({ openSetup }: { openSetup: () => void }): JSX.Element {
  const session = useSession();
  const { view, text } = session;
  const canRetry = view.ending?.canRetry ?? false;
  return (
    <div class="dock">
      {canRetry && (
        <button
          type="button"
          class="pebble primary"
          onClick={() => session.act((page) => page.retry())}
        >
          {text("page-retry-slip")}
        </button>
      )}
      <button
        type="button"
        class={canRetry ? "pebble" : "pebble primary"}
        onClick={() => session.act((page) => page.rematch(freshSeed()))}
      >
        {text("label-rematch")}
      </button>
      {!canRetry && (
        <button type="button" class="pebble" onClick={openSetup}>
          {text("label-new-game")}
        </button>
      )}
    </div>
  );
}

function NextPuzzle(): JSX.Element {
  const session = useSession();
  return (
    <div class="dock">
      <button
        type="button"
        class="pebble primary"
        data-focus=""
        onClick={() => session.act((page) => page.show_puzzle(freshSeed()))}
      >
        {session.text("page-next-puzzle")}
      </button>
    </div>
  );
}

export function Dock({ openSetup }: { openSetup: () => void }): JSX.Element {
  const { view, isMoving } = useSession();
  if (view.hand) return <MoveInHand hand={view.hand} />;
  if (view.review) return <ReviewSteps review={view.review} />;
  if (view.mode === "puzzle") return <NextPuzzle />;
  return isMoving ? <div class="dock" /> : <Afterwards openSetup={openSetup} />;
}
