// The board, with what is said around it and the panels that explain it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Page } from "smartnim-web";
import { useSession } from "../session";
import { today } from "../today";
import { WhyPanel } from "../why/panel";
import { Slides } from "../why/slides";
import { Board } from "./board";
import { classes } from "./classes";
import { Dock } from "./dock";
import { Icon, IconButton, type IconName } from "./icon";
import { Offer } from "./offer";
import { Problem } from "./problem";
import { ReviewList } from "./review";
import { Talk } from "./talk";

export type OpenDialog = (dialog: "setup" | "share") => void;

function Tools({ openDialog }: { openDialog: OpenDialog }): JSX.Element {
  const session = useSession();
  const { view, text } = session;
  const [inGame, inPuzzle, inReview] = ["play", "puzzle", "review"].map((it) => it === view.mode);
  const tool = (
    icon: IconName,
    key: string,
    isAvailable: boolean,
    action: (page: Page) => void,
    pressed?: boolean,
  ): JSX.Element => (
    <IconButton
      captioned
      icon={icon}
      label={text(key)}
      unavailable={!isAvailable}
      pressed={pressed}
      onClick={() => session.act(action)}
    />
  );
  const toggleReview = (page: Page): void => (inReview ? page.show_game() : page.review());
  const canExplain = !inPuzzle || view.ending !== null;
  return (
    <div class="tools">
      {!inReview && tool("hint", "label-hint", view.hand !== null, (page) => page.hint())}
      {inGame && tool("undo", "label-undo", view.canUndo, (page) => page.undo())}
      {inGame && tool("redo", "label-redo", view.canRedo, (page) => page.redo())}
      {tool("why", "page-why", canExplain, (page) => page.toggle_why(), view.why !== null)}
      {!inPuzzle &&
        tool("review", "label-review", inReview || view.canReview, toggleReview, inReview)}
      {inPuzzle && tool("day", "page-daily", true, (page) => page.follow_topic("daily", today()))}
      {!inPuzzle && tool("share", "page-share-short", true, () => openDialog("share"))}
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
      class={classes({
        stage: true,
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
