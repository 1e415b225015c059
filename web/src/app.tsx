import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useBoardKeys, useFocusRescue } from "./keyboard";
import { Header } from "./parts/header";
import { SetupDialog } from "./parts/setup";
import { ShareDialog } from "./parts/share";
import { Stage } from "./parts/stage";
import { Statistics } from "./parts/statistics";
import { WaitDialog } from "./parts/wait";
import { type Session, SessionContext } from "./session";

export function App({ session }: { session: Session }): JSX.Element {
  const [, redraw] = useState({});
  const [showsStatistics, showStatistics] = useState(false);
  const [dialog, setDialog] = useState<"setup" | "share" | null>(null);
  const { text, announcement } = session;
  const lang = session.page.lang();
  const closeDialog = (): void => setDialog(null);

  session.onChange = () => redraw({});
  useBoardKeys(session);
  useFocusRescue();
  useLayoutEffect(() => {
    document.documentElement.lang = lang === "zh" ? "zh-CN" : lang;
    document.title = text("label-title");
  }, [lang]);
  useLayoutEffect(() => showStatistics(false), [session.page.game_number()]);

  return (
    <SessionContext.Provider value={{ session }}>
      <Header showsStatistics={showsStatistics} showStatistics={showStatistics} />
      <main>
        {showsStatistics ? <Statistics /> : <Stage openDialog={setDialog} />}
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
