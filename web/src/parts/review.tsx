import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session";
import type { Review } from "../view";

export function ReviewList({ review }: { review: Review }): JSX.Element {
  const { text, acting } = useSession();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector("[aria-current]");
    current?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [review.number]);
  return (
    <section class="panel review" aria-labelledby="review-title">
      <h2 id="review-title">{text("label-review")}</h2>
      <p>{review.lesson}</p>
      <ol ref={list} aria-label={text("label-moves")}>
        {review.moves.map((move) => (
          <li key={move.number}>
            <button
              type="button"
              data-player={move.player}
              aria-current={move.number === review.number ? "step" : undefined}
              onClick={acting({ review: move.number })}
            >
              <small>{move.number}</small>
              <span class="step">{move.who}</span>
              <span class="change">{move.change}</span>
              <span class={`verdict ${move.verdict}`}>{move.word}</span>
            </button>
          </li>
        ))}
      </ol>
      <button type="button" class="pebble" onClick={acting({ go: "" })}>
        {text("page-back")}
      </button>
    </section>
  );
}
