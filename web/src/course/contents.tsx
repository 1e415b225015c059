// The list of chapters, and the way to the daily puzzle.

import type { JSX } from "preact";
import { classes } from "../parts/classes";
import { Icon } from "../parts/icon";
import { Problem } from "../parts/problem";
import { useSession } from "../session";
import type { Entry } from "../view";

/** What has gone wrong with the stored progress, if anything has. */
export function ProgressTrouble(): JSX.Element | null {
  const { progress, text } = useSession();
  return progress.trouble ? <Problem text={text(progress.trouble)} /> : null;
}

export function CourseContents({ onOpen }: { onOpen: () => void }): JSX.Element {
  const session = useSession();
  const { text } = session;
  const { summary, chapters, daily } = session.contents();
  const due = chapters.find((chapter) => !chapter.done);
  const row = (entry: Entry, sign: JSX.Element | number): JSX.Element => (
    <button
      type="button"
      class={entry === due ? "due" : undefined}
      onClick={() => {
        session.study(entry.link);
        onOpen();
      }}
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
      <ProgressTrouble />
      <ol>
        {chapters.map((chapter, index) => (
          <li key={chapter.link}>{row(chapter, index + 1)}</li>
        ))}
      </ol>
    </div>
  );
}
