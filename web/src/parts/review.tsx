import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session";
import type { Review } from "../view";

export function ReviewList({ review }: { review: Review }): JSX.Element {
  const session = useSession();
  const { text } = session;
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls: on a phone, the page would carry the board out of sight.
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!list.current || !row) return;
    const { scrollTop, clientHeight } = list.current;
    const lowest = row.offsetTop + row.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(Math.max(scrollTop, lowest), row.offsetTop);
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
              aria-current={move.number === review.number ? "step" : undefined}
              onClick={() => session.act((page) => page.review(move.number))}
            >
              <small>{move.number}</small>
              <span class="step" data-player={move.player}>
                {move.who}
              </span>
              <span class={move.change.length > 9 ? "change long" : "change"}>{move.change}</span>
              <span class={`verdict ${move.verdict}`}>{move.word}</span>
            </button>
          </li>
        ))}
      </ol>
      <button type="button" class="pebble" onClick={() => session.act((page) => page.show_game())}>
        {text("page-back")}
      </button>
    </section>
  );
}
