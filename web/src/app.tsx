import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CourseContents } from "./course/contents";
import { Lesson } from "./course/lesson";
import { useBoardKeys, useFocusRescue } from "./keyboard";
import { Header, type List } from "./parts/header";
import { SetupDialog } from "./parts/setup";
import { ShareDialog } from "./parts/share";
import { Stage } from "./parts/stage";
import { Statistics } from "./parts/statistics";
import { WaitDialog } from "./parts/wait";
import { type Session, SessionContext } from "./session";

export function App({ session }: { session: Session }): JSX.Element {
  const [, redraw] = useState({});
  const [list, showList] = useState<List | null>(null);
  const [dialog, setDialog] = useState<"setup" | "share" | null>(null);
  const { text, announcement, view } = session;
  const lang = session.page.lang();
  const closeDialog = (): void => setDialog(null);

  session.onChange = () => redraw({});
  useBoardKeys(session);
  useFocusRescue();
  useLayoutEffect(() => {
    document.documentElement.lang = lang === "zh" ? "zh-CN" : lang;
    document.title = text("label-title");
  }, [lang]);
  // A game or a step that has just been opened takes the place of any list.
  useLayoutEffect(() => showList(null), [session.page.game_number(), view.card?.link]);

  return (
    <SessionContext.Provider value={{ session }}>
      <Header list={list} showList={showList} />
      <main>
        {list === "statistics" && <Statistics />}
        {list === "contents" && <CourseContents onOpen={() => showList(null)} />}
        {!list && view.card && (
          <Lesson card={view.card} showContents={() => showList("contents")} />
        )}
        {!list && !view.card && <Stage openDialog={setDialog} />}
        <div class="unseen" role="status">
          <p key={announcement.number}>{announcement.text}</p>
        </div>
      </main>
      {dialog === "setup" && <SetupDialog onClose={closeDialog} />}
      {dialog === "share" && <ShareDialog onClose={closeDialog} />}
      <WaitDialog />
    </SessionContext.Provider>
  );
}
