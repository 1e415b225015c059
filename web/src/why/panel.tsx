import type { JSX } from "preact";
import { Words } from "../parts/words";
import { useSession } from "../session";
import type { Why } from "../view";
import { WhyFigure } from "./figure";

export function WhyPanel({ why, present }: { why: Why; present: () => void }): JSX.Element {
  const { text, view } = useSession();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="panel why" aria-labelledby="why-title" tabIndex={0}>
      <header>
        <h2 id="why-title">{why.outcome}</h2>
        <span class="for-wide-screens">
          <button type="button" class="pebble" onClick={present}>
            {text("page-present")}
          </button>
        </span>
      </header>
      <p>
        <Words text={why.reason} />
      </p>
      <figure>
        <WhyFigure why={why} />
        <figcaption>{why.caption}</figcaption>
      </figure>
      {view.hand && view.mode === "play" && <small>{text("page-why-counts")}</small>}
    </section>
  );
}
