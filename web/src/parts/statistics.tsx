import type { JSX } from "preact";
import { useSession } from "../session";
import type { Summary } from "../view";
import { Problem } from "./problem";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

/** When a game began, which its ID begins with. */
function dateOf(id: string, locale: string): string {
  const date = new Date(Number.parseInt(id, 10));
  return Number.isNaN(date.getTime()) ? "" : date.toLocaleString(locale, WHEN);
}

interface ResultsProps {
  title: string;
  heading: string[];
  rows: string[][];
}

/** A card for each kind of game: six columns would not fit a phone. */
function Results({ title, heading, rows }: ResultsProps): JSX.Element {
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

export function Statistics({ summary }: { summary: Summary }): JSX.Element {
  const { text, screen, acting } = useSession();
  const { lang } = screen;
  const locale = navigator.languages.find((known) => known.startsWith(lang)) ?? lang;
  const { heading, games } = summary;
  return (
    <div class="statistics">
      <h2>{text("label-stats")}</h2>
      {summary.tables.map(([title, rows]) => (
        <Results key={title} title={title} heading={heading} rows={rows} />
      ))}
      {summary.remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      <Problem text={screen.progressTrouble} />
      <Problem text={screen.gamesTrouble} />
      {games.length > 0 && (
        <section class="latest">
          <h3>{text("page-latest-games")}</h3>
          <ul>
            {games.map(({ id, title, progress, status, winner }) => (
              <li key={id}>
                <button type="button" onClick={acting({ openStored: id })}>
                  <span>
                    {title}
                    <small>{progress}</small>
                    <small>{dateOf(id, locale)}</small>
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
