// The board, with what is said around it and the panels that explain it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Page } from "smartnim-web";
import { useSession } from "../session";
import { WhyPanel } from "../why/panel";
import { Slides } from "../why/slides";
import { Board } from "./board";
import { classes } from "./classes";
import { Dock } from "./dock";
import { Icon, Tool } from "./icon";
import { Offer } from "./offer";
import { Problem } from "./problem";
import { ReviewList } from "./review";
import { Talk } from "./talk";

type OpenDialog = (dialog: "setup" | "share") => void;

function Tools({ openDialog }: { openDialog: OpenDialog }): JSX.Element {
  const session = useSession();
  const { view, text } = session;
  const [inGame, inPuzzle, inReview] = ["play", "puzzle", "review"].map((it) => it === view.mode);
  const acting = (action: (page: Page) => void) => (): void => session.act(action);
  return (
    <div class="tools">
      {!inReview && (
        <Tool
          icon="hint"
          label={text("label-hint")}
          unavailable={!view.hand}
          onClick={acting((page) => page.hint())}
        />
      )}
      {inGame && (
        <Tool
          icon="undo"
          label={text("label-undo")}
          unavailable={!view.canUndo}
          onClick={acting((page) => page.undo())}
        />
      )}
      {inGame && (
        <Tool
          icon="redo"
          label={text("label-redo")}
          unavailable={!view.canRedo}
          onClick={acting((page) => page.redo())}
        />
      )}
      <Tool
        icon="why"
        label={text("page-why")}
        unavailable={inPuzzle && !view.ending}
        pressed={view.why !== null}
        onClick={acting((page) => page.toggle_why())}
      />
      {!inPuzzle && (
        <Tool
          icon="review"
          label={text("label-review")}
          unavailable={!inReview && !view.canReview}
          pressed={inReview}
          onClick={acting((page) => (inReview ? page.show_game() : page.review()))}
        />
      )}
      {inPuzzle ? (
        <Tool icon="day" label={text("page-daily")} onClick={() => session.study("daily")} />
      ) : (
        <Tool icon="share" label={text("page-share-short")} onClick={() => openDialog("share")} />
      )}
    </div>
  );
}

export function Stage({ openDialog }: { openDialog: OpenDialog }): JSX.Element {
  const { view, text, keeper } = useSession();
  const { why, review } = view;
  const hasSide = why !== null || review !== null;
  const [isPresenting, present] = useState(false);
  if (why && isPresenting) return <Slides why={why} leave={() => present(false)} />;
  return (
    <div
      class={classes("stage", {
        "with-side": hasSide,
        "with-why": why !== null,
        "with-review": review !== null,
      })}
    >
      <div class="notices">
        <Offer />
        {view.note?.tone === "problem" && <Problem text={view.note.text} />}
        {keeper.failed && (
          <p class="unsaved" role="alert">
            {text("page-not-saved")}
          </p>
        )}
      </div>
      <div class="brief">
        <button type="button" aria-haspopup="dialog" onClick={() => openDialog("setup")}>
          {view.title}
          <span class="unseen">: {text("page-change")}</span>
          <Icon name="down" />
        </button>
        <p>{view.rules}</p>
      </div>
      <Board />
      <Talk />
      <Dock openSetup={() => openDialog("setup")} />
      <Tools openDialog={openDialog} />
      {hasSide && (
        <div class="side">
          {why && <WhyPanel why={why} present={() => present(true)} />}
          {review && <ReviewList review={review} />}
        </div>
      )}
    </div>
  );
}
