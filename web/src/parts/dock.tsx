// What there is to do next: make a move, step through a review, or go on after the end.

import type { JSX } from "preact";
import { useSession } from "../session";
import type { Review } from "../view";
import { classes } from "./classes";
import { MoveInHand } from "./hand";
import { IconButton } from "./icon";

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
        class={classes("pebble", { primary: review.canRetry })}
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
        class={classes("pebble", { primary: !canRetry })}
        onClick={() => session.act((page) => page.rematch())}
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
        onClick={() => session.act((page) => page.show_puzzle())}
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
  // An empty dock keeps its room, so that the tray stays the same size.
  return isMoving ? <div class="dock" /> : <Afterwards openSetup={openSetup} />;
}
