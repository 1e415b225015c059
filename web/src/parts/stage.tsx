// The board, with what is said above and below it.

import type { JSX } from "preact";
import type { Page } from "smartnim-web";
import { useSession } from "../session";
import { Board } from "./board";
import { Dock } from "./dock";
import { Icon, IconButton, type IconName } from "./icon";

export type OpenDialog = (dialog: "setup" | "share") => void;

function Talk(): JSX.Element {
  const { view, frame, text, isMoving } = useSession();
  const { review, hand, mode } = view;
  const note = view.note?.tone === "problem" ? null : view.note;
  const ending = isMoving ? null : view.ending;
  const lastWord = mode === "play" ? frame.steps.slice(-1) : [];
  const steps = note ? [] : ending ? lastWord : frame.steps;
  const isFresh = !note && !isMoving && steps.length === 0 && hand;
  const isResult = ending && mode === "play";
  return (
    <div class="talk">
      <h2
        class={isResult ? "result" : undefined}
        data-player={frame.player}
        tabIndex={-1}
        data-focus={hand ? undefined : ""}
      >
        {isMoving && mode === "play" ? "· · ·" : view.status}
      </h2>
      {steps.map((step) => (
        <p key={step.text} class="step" data-player={step.player}>
          {step.text}
        </p>
      ))}
      {isFresh && <p class="guide">{mode === "puzzle" ? text("label-puzzle-task") : hand.guide}</p>}
      {note && <p class={note.tone}>{note.text}</p>}
      {ending && !note && <p class="lesson">{ending.lesson}</p>}
      {review && <p>{review.text}</p>}
      {review && <p class="coach">{review.verdict}</p>}
    </div>
  );
}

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
      {!inPuzzle && tool("share", "page-share-short", true, () => openDialog("share"))}
    </div>
  );
}

export function Stage({ openDialog }: { openDialog: OpenDialog }): JSX.Element {
  const { view, text, keeper } = useSession();
  return (
    <div class="stage">
      {view.note?.tone === "problem" && (
        <p class="problem" role="alert">
          {view.note.text}
        </p>
      )}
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
      {keeper.failed && (
        <p class="unsaved" role="alert">
          {text("page-not-saved")}
        </p>
      )}
    </div>
  );
}
