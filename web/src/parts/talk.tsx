// What is said under the board: the turn or the result, the latest moves, and any remark.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session";
import type { Analysis, Step } from "../view";
import { Burst } from "./burst";
import { classes } from "./classes";
import { SendButton } from "./share";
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

function WhoWins({ analysis }: { analysis: Analysis }): JSX.Element {
  const { acting } = useSession();
  return (
    <div class="analysis">
      <p>{analysis.verdict}</p>
      <div class="winning-moves">
        {analysis.moves.map(([typed, deed]) => (
          <button key={typed} type="button" aria-label={deed} onClick={acting({ submit: typed })}>
            {analysis.moves.length > 1 ? typed : deed}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Talk({ openShare }: { openShare: () => void }): JSX.Element {
  const { view, screen, frame, text, isMoving, acting } = useSession();
  const { review, hand, mode, task, analysis } = view;
  const note = view.note?.tone === "problem" ? null : view.note;
  const ending = isMoving ? null : view.ending;
  const guide = mode === "play" && !note && !isMoving && hand?.guide;
  // These words change in length with every move, and the board must not move with them.
  const steady = mode === "explore" || (mode === "play" && view.rows !== null && !ending);
  const lastWord = mode === "play" && !(steady && note) ? frame.steps.slice(-1) : [];
  const steps = note || ending || guide || mode === "explore" ? lastWord : frame.steps;
  const isResult = ending && mode === "play";
  const toSend = view.canSend && !isMoving && screen.links?.moves;
  const box = useRef<HTMLDivElement>(null);
  // Someone who has scrolled through a long remark must see the next turn from its top.
  useLayoutEffect(() => void box.current?.scrollTo(0, 0), [view]);
  return (
    <div class={classes("talk", { steady })} ref={box} tabIndex={steady && note ? 0 : undefined}>
      <div class="turn">
        <h2
          class={isResult ? "result" : undefined}
          data-player={frame.player}
          tabIndex={-1}
          data-focus={hand ? undefined : ""}
        >
          {isMoving && mode === "play" ? "· · ·" : view.status}
        </h2>
        {toSend && <SendButton key={toSend} link={toSend} otherwise={openShare} />}
      </div>
      {steps.map((step, index) => (
        <Said key={step.text} step={step} isLast={index === steps.length - 1} />
      ))}
      {guide && <p class="guide">{guide}</p>}
      {task && <p class="task">{task}</p>}
      {analysis && !isMoving && !note && <WhoWins analysis={analysis} />}
      {note && (
        <p class={note.tone}>
          <Words text={note.text} />
        </p>
      )}
      {view.canPass && (
        <button type="button" class="pebble" onClick={acting("pass")}>
          {text("page-pass")}
        </button>
      )}
      {ending && !note && (
        <p class={ending.cheer ? "cheer" : "lesson"}>{ending.cheer ?? ending.lesson}</p>
      )}
      {ending?.chapter && !note && (
        <button type="button" class="invitation" onClick={acting({ go: ending.chapter.link })}>
          {ending.chapter.title}
        </button>
      )}
      {isResult && ending.winner !== "computer" && <Burst isGreat={ending.cheer !== null} />}
      {review && <p>{review.text}</p>}
      {review && <p class="coach">{review.verdict}</p>}
    </div>
  );
}
