// What is said under the board: the turn or the result, the latest moves, and any remark.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session";
import type { Step } from "../view";
import { Burst } from "./burst";
import { classes } from "./classes";
import { Words } from "./words";

/** A list of heaps with more characters than this takes a move past one line of a phone. */
const SHORT_LIST = 6;

function Said({ step, isLast }: { step: Step; isLast: boolean }): JSX.Element {
  const long = step.before.join().length > SHORT_LIST;
  return (
    <p class={classes("step", { earlier: !isLast, long })} data-player={step.player}>
      {step.text}
    </p>
  );
}

export function Talk(): JSX.Element {
  const session = useSession();
  const { view, frame, text, isMoving } = session;
  const chapter = view.ending?.chapter;
  const { review, hand, mode } = view;
  const note = view.note?.tone === "problem" ? null : view.note;
  const ending = isMoving ? null : view.ending;
  const lastWord = mode === "play" ? frame.steps.slice(-1) : [];
  const steps = note || ending ? lastWord : frame.steps;
  const isFresh = !note && !isMoving && steps.length === 0 && hand;
  const isResult = ending && mode === "play";
  const box = useRef<HTMLDivElement>(null);
  // Someone who has scrolled through a long remark must see the next turn from its top.
  useLayoutEffect(() => void box.current?.scrollTo(0, 0), [view]);
  return (
    <div class="talk" ref={box}>
      <h2
        class={isResult ? "result" : undefined}
        data-player={frame.player}
        tabIndex={-1}
        data-focus={hand ? undefined : ""}
      >
        {isMoving && mode === "play" ? "· · ·" : view.status}
      </h2>
      {steps.map((step, index) => (
        <Said key={step.text} step={step} isLast={index === steps.length - 1} />
      ))}
      {isFresh && <p class="guide">{mode === "puzzle" ? text("label-puzzle-task") : hand.guide}</p>}
      {note && (
        <p class={note.tone}>
          <Words text={note.text} />
        </p>
      )}
      {view.canPass && (
        <button
          type="button"
          class="pebble"
          onClick={() => session.actOnPuzzles((page) => page.pass())}
        >
          {text("page-pass")}
        </button>
      )}
      {ending && !note && (
        <p class={ending.cheer ? "cheer" : "lesson"}>{ending.cheer ?? ending.lesson}</p>
      )}
      {ending && !note && chapter && (
        <button type="button" class="invitation" onClick={() => session.study(chapter.link)}>
          {chapter.title}
        </button>
      )}
      {isResult && ending.winner !== "computer" && <Burst isGreat={ending.cheer !== null} />}
      {review && <p>{review.text}</p>}
      {review && <p class="coach">{review.verdict}</p>}
    </div>
  );
}
