// One card of a chapter or of the daily puzzle.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../parts/board";
import { Burst } from "../parts/burst";
import { classes } from "../parts/classes";
import { MoveInHand } from "../parts/hand";
import { IconButton, type IconName } from "../parts/icon";
import { Words } from "../parts/words";
import { usePresenting } from "../presenting";
import { useSession } from "../session";
import type { Card } from "../view";
import { ProgressTrouble } from "./contents";
import { Keepsake } from "./keepsake";
import { CardPicture } from "./picture";

/** A choice with more characters than this is a line of code, and gets a row to itself. */
const LONGEST_SHORT_CHOICE = 20;

const choosesCode = (card: Card): boolean =>
  card.choices.some((choice) => choice.length > LONGEST_SHORT_CHOICE);

function Answers({ card }: { card: Card }): JSX.Element {
  const session = useSession();
  const { hand } = session.view;
  if (hand) return <MoveInHand hand={hand} />;
  return (
    <div class={classes({ dock: true, answers: true, code: choosesCode(card) })}>
      {card.choices.map((choice, index) => (
        <button
          key={choice}
          type="button"
          class="pebble"
          onClick={() => session.act((page) => page.choose(index))}
        >
          {choice}
        </button>
      ))}
      {card.onward && !session.isMoving && (
        <button
          type="button"
          class="pebble primary"
          data-focus=""
          onClick={() => session.act((page) => page.onward())}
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
  const steps = card.showsBoard ? frame.steps : [];
  const isFresh = steps.length === 0 && view.hand !== null;
  return (
    <div class="talk">
      {view.note && <p class={view.note.tone}>{view.note.text}</p>}
      {!view.note && isFresh && <p class="guide">{view.hand?.summary ?? view.hand?.guide}</p>}
      {!view.note &&
        steps.map((step) => (
          <p key={step.text} class="step" data-player={step.player}>
            {step.text}
          </p>
        ))}
    </div>
  );
}

export function Lesson({
  card,
  showContents,
}: {
  card: Card;
  showContents: () => void;
}): JSX.Element {
  const session = useSession();
  const { view, text, isMoving } = session;
  const [isPresenting, present] = useState(false);
  // What a move has led to is said once the move has been seen.
  const [said] = useState({ card });
  if (!isMoving || view.hand) said.card = card;
  const { mood } = said.card;
  const isSummary = card.step + 1 === card.steps;
  const canSkip = !card.isDaily && (!isSummary || card.onward !== null);
  const skip = (): void => session.act((page) => void (canSkip && page.skip()));
  const back = (): void => session.act((page) => void (card.isDaily || page.previous()));
  usePresenting(isPresenting ? { forward: skip, back, leave: () => present(false) } : null);
  const tool = (icon: IconName, key: string, is: boolean, onClick: () => void): JSX.Element => (
    <IconButton captioned icon={icon} label={text(key)} unavailable={!is} onClick={onClick} />
  );
  return (
    <div class="lesson-card">
      <div class="heading">
        <h2>{view.title}</h2>
        {!card.isDaily && (
          <progress max={card.steps - 1} value={card.step} aria-label={text("label-learn")} />
        )}
        {!isSummary && <p>{view.rules}</p>}
        {mood === "triumph" && <ProgressTrouble />}
      </div>
      <p key={said.card.text} class={`says ${mood}`} tabIndex={-1} data-focus="">
        <Words text={said.card.text} />
      </p>
      <div class={classes({ scene: true, beside: card.picture?.kind !== "strip" })}>
        {card.code && <code>{card.code}</code>}
        {choosesCode(card) && <Answers card={card} />}
        {card.picture && <CardPicture picture={card.picture} />}
        {card.showsBoard && <Board />}
        {card.keepsake.length > 0 && <Keepsake key={card.link} paragraphs={card.keepsake} />}
        {mood === "triumph" && <Burst isGreat />}
      </div>
      {!isSummary && !choosesCode(card) && <Remark card={card} />}
      {choosesCode(card) ? <div class="dock" /> : <Answers card={card} />}
      <div class="tools">
        {tool("review", "page-contents", true, showContents)}
        {!card.isDaily && tool("left", "label-previous-step", card.step > 0, back)}
        {tool("hint", "label-hint", card.offersHint, () => session.act((page) => page.hint()))}
        {!card.isDaily && tool("right", "label-skip", canSkip, skip)}
        <span class="for-wide-screens">
          {tool("present", isPresenting ? "page-close" : "page-present", true, () =>
            present(!isPresenting),
          )}
        </span>
      </div>
    </div>
  );
}
