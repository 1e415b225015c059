// The board, with what is said around it and the panels that explain it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSession } from "../session";
import { WhyPanel } from "../why/panel";
import { Slides } from "../why/slides";
import { Board } from "./board";
import { classes } from "./classes";
import type { DialogName } from "./dialog";
import { Dock } from "./dock";
import { Icon, Tool } from "./icon";
import { Problem } from "./problem";
import { ReviewList } from "./review";
import { Talk } from "./talk";

type OpenDialog = (dialog: DialogName) => void;

function Tools({ openDialog }: { openDialog: OpenDialog }): JSX.Element {
  const { view, text, acting } = useSession();
  const { mode, why } = view;
  const tools = {
    hint: { label: "label-hint", onClick: acting("hint"), unavailable: !view.hand },
    undo: { label: "label-undo", onClick: acting("undo"), unavailable: !view.canUndo },
    redo: { label: "label-redo", onClick: acting("redo"), unavailable: !view.canRedo },
    why: {
      label: "page-why",
      onClick: acting(why ? "closeWhy" : "why"),
      unavailable: mode === "puzzle" && !view.ending,
      pressed: why !== null,
    },
    review: {
      label: "label-review",
      onClick: acting(mode === "review" ? { go: "" } : { review: null }),
      pressed: mode === "review",
    },
    explore: {
      label: "page-explore",
      onClick: acting(mode === "explore" ? { go: "" } : "explore"),
      unavailable: mode !== "explore" && !view.canExplore,
      pressed: mode === "explore",
    },
    day: { label: "page-daily", onClick: acting({ go: "daily" }) },
    share: { label: "page-share-short", onClick: () => openDialog("share") },
  };
  // The narrowest phone has room for six, so Explore has Review's place until the game is over.
  const shown: Record<typeof mode, (keyof typeof tools)[]> = {
    play: ["hint", "undo", "redo", "why", view.canReview ? "review" : "explore", "share"],
    review: ["why", "explore", "review", "share"],
    explore: ["undo", "redo", "why", "explore", "share"],
    puzzle: ["hint", "why", "explore", "day"],
    course: [],
  };
  return (
    <div class="tools">
      {shown[mode].map((name) => (
        <Tool key={name} icon={name} {...tools[name]} label={text(tools[name].label)} />
      ))}
    </div>
  );
}

export function Stage({ openDialog }: { openDialog: OpenDialog }): JSX.Element {
  const { view, text, screen, acting } = useSession();
  const { offer, gamesTrouble } = screen;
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
      <div class="notices" tabIndex={view.note?.tone === "problem" ? 0 : undefined}>
        {offer && (
          <p class="offer">
            {offer.text}
            <button type="button" onClick={acting({ openStored: offer.id })}>
              {text("page-go-on")}
            </button>
          </p>
        )}
        {view.note?.tone === "problem" && <Problem text={view.note.text} />}
        {gamesTrouble && (
          <p class="unsaved" role="alert">
            {gamesTrouble}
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
      <Talk openShare={() => openDialog("share")} />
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
