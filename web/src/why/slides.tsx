// The explanation for a class: the figure fills the window, and is built up move by move.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../parts/icon";
import { Words } from "../parts/words";
import { usePresenting } from "../presenting";
import { useSession } from "../session";
import type { Why } from "../view";
import { WhyFigure } from "./figure";

export function Slides({ why, leave }: { why: Why; leave: () => void }): JSX.Element {
  const { text } = useSession();
  const { figure } = why;
  // The columns have one move, the winning one, or none.
  const moves = figure && figure.kind !== "columns" ? figure.path.length : Number(!!why.after);
  // The first slide has no move yet, and the last adds the reason.
  const last = moves + 1;
  const [slide, show] = useState(0);
  const forward = (): void => show((shown) => Math.min(shown + 1, last));
  const back = (): void => show((shown) => Math.max(shown - 1, 0));
  usePresenting({ forward, back, leave });
  return (
    <section class={`slides of-${figure?.kind}`} aria-label={text("page-why")}>
      <h2>{why.outcome}</h2>
      <WhyFigure why={why} moves={slide} />
      <p aria-live="polite">
        <Words text={slide === last ? why.reason : why.caption} />
      </p>
      <div class="remote">
        <IconButton
          icon="left"
          label={text("page-previous-move")}
          unavailable={slide === 0}
          onClick={back}
        />
        <span tabIndex={-1} data-focus="">
          {slide + 1} / {last + 1}
        </span>
        <IconButton
          icon="right"
          label={text("page-next-move")}
          unavailable={slide === last}
          onClick={forward}
        />
        <IconButton icon="close" label={text("page-close")} onClick={leave} />
      </div>
    </section>
  );
}
