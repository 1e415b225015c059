// The list of chapters, and the way to the daily puzzle.

import type { JSX } from "preact";
import { classes } from "../parts/classes";
import { Icon } from "../parts/icon";
import { Problem } from "../parts/problem";
import { useSession } from "../session";
import type { Contents, Entry } from "../view";

export function CourseContents({ contents }: { contents: Contents }): JSX.Element {
  const { text, screen, acting } = useSession();
  const { summary, chapters, daily } = contents;
  const due = chapters.find((chapter) => !chapter.done);
  const row = (entry: Entry, sign: JSX.Element | number): JSX.Element => (
    <button
      type="button"
      class={entry === due ? "due" : undefined}
      onClick={acting({ go: entry.link })}
    >
      <span class={classes("sign", { done: entry.done })} aria-hidden="true">
        {entry.done ? <Icon name="tick" /> : sign}
      </span>
      <span class="name">{entry.title}</span>
      <small>{entry.done ? text("page-done") : entry === due && text("page-begin-here")}</small>
    </button>
  );
  return (
    <div class="contents">
      {daily && row(daily, <Icon name="day" />)}
      <h2>{text("page-course-title")}</h2>
      <p>
        {text("page-course-explained")} <small>{summary}</small>
      </p>
      <Problem text={screen.progressTrouble} />
      <ol>
        {chapters.map((chapter, index) => (
          <li key={chapter.link}>{row(chapter, index + 1)}</li>
        ))}
      </ol>
    </div>
  );
}
