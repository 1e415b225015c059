// One card of a chapter or of the daily puzzle.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Board } from "../parts/board";
import { Burst } from "../parts/burst";
import { classes } from "../parts/classes";
import { MoveInHand } from "../parts/hand";
import { Tool } from "../parts/icon";
import { Problem } from "../parts/problem";
import { Words } from "../parts/words";
import { usePresenting } from "../presenting";
import { useSession } from "../session";
import type { Card } from "../view";
import { CardPicture } from "./picture";
import { ToCopy } from "./to-copy";

/** A choice with more characters than this is a line of code, and gets a row to itself. */
const LONGEST_SHORT_CHOICE = 20;

const choosesCode = (card: Card): boolean =>
  card.choices.some((choice) => choice.length > LONGEST_SHORT_CHOICE);

function Answers({ card }: { card: Card }): JSX.Element {
  const session = useSession();
  const { hand } = session.view;
  if (hand) return <MoveInHand hand={hand} />;
  return (
    <div class={classes("dock answers", { code: choosesCode(card) })}>
      {card.choices.map((choice, index) => (
        <button
          key={choice}
          type="button"
          class="pebble"
          onClick={session.acting({ choose: index })}
        >
          {choice}
        </button>
      ))}
      {card.onward && !session.isMoving && (
        <button
          type="button"
          class="pebble primary"
          data-focus=""
          onClick={session.acting("onward")}
        >
          {card.onward}
        </button>
      )}
    </div>
  );
}

/** The latest moves, the move in hand, or why something was refused. */
function Remark({ card }: { card: Card }): JSX.Element {
  const { view, frame } = useSession();
  const steps = card.showsBoard ? frame.steps.slice(view.rows ? -1 : 0) : [];
  const { hand } = view;
  return (
    <div class="talk">
      {view.note && (
        <p class={view.note.tone}>
          <Words text={view.note.text} />
        </p>
      )}
      {!view.note &&
        steps.map((step) => (
          <p key={step.text} class="step" data-player={step.player}>
            {step.text}
          </p>
        ))}
      {!view.note && hand?.guide && <p class="guide">{hand.summary ?? hand.guide}</p>}
    </div>
  );
}

export function Lesson({ card }: { card: Card }): JSX.Element {
  const { view, screen, text, isMoving, act, acting } = useSession();
  const [isPresenting, present] = useState(false);
  // What a move has led to is said once the move has been seen.
  const said = useRef(card);
  if (!isMoving || view.hand) said.current = card;
  const { mood, text: words } = said.current;
  const isSummary = card.step + 1 === card.steps;
  const canSkip = !card.isDaily && (!isSummary || card.onward !== null);
  // The remote's keys call these even while their buttons are unavailable.
  const skip = (): void => {
    if (canSkip) act("skip");
  };
  const back = (): void => {
    if (!card.isDaily) act(isPresenting ? "rewind" : "previous");
  };
  usePresenting(isPresenting ? { forward: skip, back, leave: () => present(false) } : null);
  return (
    <div class={classes("lesson-card", { "with-grid": card.picture?.kind === "grid" })}>
      <div class="heading">
        <h2>{view.title}</h2>
        {!card.isDaily && (
          <progress max={card.steps - 1} value={card.step} aria-label={text("label-learn")} />
        )}
        {!isSummary && <p>{view.rules}</p>}
        {mood === "triumph" && <Problem text={screen.progressTrouble} />}
      </div>
      <p key={words} class={`says ${mood}`} tabIndex={-1} data-focus="">
        <Words text={words} />
      </p>
      <div class={classes("scene", { beside: card.picture?.kind !== "strip" })}>
        {card.code && <code>{card.code}</code>}
        {choosesCode(card) && <Answers card={card} />}
        {card.picture && <CardPicture picture={card.picture} />}
        {card.showsBoard && <Board />}
        {card.toCopy.length > 0 && <ToCopy key={view.title} paragraphs={card.toCopy} />}
        {mood === "triumph" && <Burst isGreat />}
      </div>
      {!isSummary && !choosesCode(card) && <Remark card={card} />}
      {choosesCode(card) ? <div class="dock" /> : <Answers card={card} />}
      <div class="tools">
        <Tool icon="review" label={text("page-contents")} onClick={acting({ go: "contents" })} />
        {!card.isDaily && (
          <Tool
            icon="left"
            label={text("label-previous-step")}
            unavailable={card.step === 0 && !isPresenting}
            onClick={back}
          />
        )}
        <Tool
          icon="hint"
          label={text("label-hint")}
          unavailable={!card.offersHint}
          onClick={acting("hint")}
        />
        {!card.isDaily && (
          <Tool icon="right" label={text("label-skip")} unavailable={!canSkip} onClick={skip} />
        )}
        <span class="for-wide-screens">
          <Tool
            icon="present"
            label={text(isPresenting ? "page-close" : "page-present")}
            onClick={() => present(!isPresenting)}
          />
        </span>
      </div>
    </div>
  );
}
