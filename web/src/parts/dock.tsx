// What there is to do next: make a move, step through a review, or go on after the end.

import type { JSX } from "preact";
import { useSession } from "../session";
import type { Ending, Review } from "../view";
import { classes } from "./classes";
import { MoveInHand } from "./hand";
import { IconButton } from "./icon";

function ReviewSteps({ review }: { review: Review }): JSX.Element {
  const { text, acting } = useSession();
  return (
    <div class="dock">
      <IconButton
        icon="left"
        label={text("page-previous-move")}
        unavailable={review.number === 1}
        onClick={acting({ review: review.number - 1 })}
      />
      <button
        type="button"
        class={classes("pebble", { primary: review.canRetry })}
        aria-disabled={!review.canRetry}
        onClick={review.canRetry ? acting("retry") : undefined}
      >
        {text("label-retry")}
      </button>
      <IconButton
        icon="right"
        label={text("page-next-move")}
        unavailable={review.number === review.last}
        onClick={acting({ review: review.number + 1 })}
      />
    </div>
  );
}

/** There is room for two ways to go on, and the first is the one to recommend. */
function Afterwards({ ending, openSetup }: { ending: Ending; openSetup: () => void }): JSX.Element {
  const { text, acting } = useSession();
  const ways = [
    { label: ending.challenge, onClick: acting("challenge") },
    { label: ending.canRetry && text("page-retry-slip"), onClick: acting("retry") },
    { label: text("label-rematch"), onClick: acting("rematch") },
    { label: text("label-new-game"), onClick: openSetup },
  ].filter(({ label }) => label);
  return (
    <div class="dock">
      {ways.slice(0, 2).map(({ label, onClick }, index) => (
        <button
          key={label}
          type="button"
          class={classes("pebble", { primary: index === 0 })}
          onClick={onClick}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

export function Dock({ openSetup }: { openSetup: () => void }): JSX.Element {
  const { view, isMoving, text, acting } = useSession();
  if (view.hand) return <MoveInHand hand={view.hand} />;
  if (view.review) return <ReviewSteps review={view.review} />;
  if (view.mode === "puzzle") {
    return (
      <div class="dock">
        <button
          type="button"
          class="pebble primary"
          data-focus=""
          onClick={acting({ go: "puzzles" })}
        >
          {text("page-next-puzzle")}
        </button>
      </div>
    );
  }
  // An empty dock keeps its room, so that the tray stays the same size.
  if (isMoving || !view.ending) return <div class="dock" />;
  return <Afterwards ending={view.ending} openSetup={openSetup} />;
}
