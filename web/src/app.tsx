import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CourseContents } from "./course/contents";
import { Lesson } from "./course/lesson";
import { useBoardKeys, useFocusRescue } from "./keyboard";
import type { DialogName } from "./parts/dialog";
import { Header } from "./parts/header";
import { SetupDialog } from "./parts/setup";
import { ShareDialog } from "./parts/share";
import { Stage } from "./parts/stage";
import { Statistics } from "./parts/statistics";
import { NotOpened, WaitDialog } from "./parts/wait";
import { type Session, SessionContext } from "./session";

export function App({ session }: { session: Session }): JSX.Element {
  const [, redraw] = useState({});
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const { text, announcement } = session;
  const { lang, mirror, section, view, contents, statistics, links } = session.screen;
  const closeDialog = (): void => setDialog(null);

  session.onChange = () => redraw({});
  useBoardKeys(session);
  useFocusRescue();
  useLayoutEffect(() => {
    document.documentElement.lang = lang === "zh" ? "zh-CN" : lang;
    document.title = text("label-title");
  }, [lang]);
  // Back can lead away from under a dialog.
  useLayoutEffect(closeDialog, [section]);

  return (
    <SessionContext.Provider value={{ session }}>
      <Header />
      <main>
        {statistics && <Statistics summary={statistics} />}
        {contents && <CourseContents contents={contents} />}
        {view && (view.card ? <Lesson card={view.card} /> : <Stage openDialog={setDialog} />)}
        {!mirror && session.share === null && <NotOpened openSetup={() => setDialog("setup")} />}
        <div class="unseen" role="status">
          <p key={announcement.number}>{announcement.text}</p>
        </div>
      </main>
      {dialog === "setup" && <SetupDialog onClose={closeDialog} />}
      {dialog === "share" && links && <ShareDialog links={links} onClose={closeDialog} />}
      <WaitDialog />
    </SessionContext.Provider>
  );
}
