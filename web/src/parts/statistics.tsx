import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Archive } from "smartnim-web";
import { ProgressTrouble } from "../course/contents";
import { useSession } from "../session";
import * as store from "../store";
import type { Summary } from "../view";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

function summarize(lang: string): Summary {
  const archive = new Archive();
  for (const id of store.gameIds()) archive.add(id, store.game(id) ?? "");
  const summary: Summary = JSON.parse(archive.summary(lang));
  archive.free();
  return summary;
}

interface ResultsProps {
  title: string;
  heading: string[];
  rows: string[][];
}

/** A card for each kind of game: six columns would not fit a phone. */
function Results({ title, heading, rows }: ResultsProps): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <section class="results">
      <h3>{title}</h3>
      {rows.map(([rule, level, ...figures]) => (
        <div key={`${rule}${level}`}>
          <h4>
            {rule} · {level}
          </h4>
          <dl>
            {heading.slice(2).map((name, index) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figures[index]}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </section>
  );
}

export function Statistics(): JSX.Element {
  const session = useSession();
  const { text } = session;
  const lang = session.page.lang();
  const [otherTabsChange, setOtherTabsChange] = useState<StorageEvent>();
  useEffect(() => {
    addEventListener("storage", setOtherTabsChange);
    return () => removeEventListener("storage", setOtherTabsChange);
  }, []);
  const summary = useMemo(() => summarize(lang), [lang, otherTabsChange]);
  const locale = navigator.languages.find((known) => known.startsWith(lang)) ?? lang;
  const { heading, games } = summary;
  return (
    <div class="statistics">
      <h2>{text("label-stats")}</h2>
      <Results title={text("label-unassisted")} heading={heading} rows={summary.unassisted} />
      <Results title={text("label-assisted")} heading={heading} rows={summary.assisted} />
      {[...summary.remarks, ...session.contents().achievements].map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      <ProgressTrouble />
      {session.keeper.failed && <p>{text("page-not-saved")}</p>}
      {games.length > 0 && (
        <section class="latest">
          <h3>{text("page-latest-games")}</h3>
          <ul>
            {games.map(({ id, title, progress, status, winner }) => (
              <li key={id}>
                <button type="button" onClick={() => session.act(() => session.keeper.reopen(id))}>
                  <span>
                    {title}
                    <small>{progress}</small>
                    <small>{store.dateOf(id)?.toLocaleString(locale, WHEN)}</small>
                  </span>
                  <span class={winner ? "step" : undefined} data-player={winner ?? undefined}>
                    {status}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
