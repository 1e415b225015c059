import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useBoardKeys, useFocusRescue } from "./keyboard";
import { Header } from "./parts/header";
import { ReviewList } from "./parts/review";
import { SetupDialog } from "./parts/setup";
import { ShareDialog } from "./parts/share";
import { Stage } from "./parts/stage";
import { Statistics } from "./parts/statistics";
import { type Session, SessionContext } from "./session";
import { WhyPanel } from "./why/panel";

export function App({ session }: { session: Session }): JSX.Element {
  const [, redraw] = useState({});
  const [showsStatistics, showStatistics] = useState(false);
  const [dialog, setDialog] = useState<"setup" | "share" | null>(null);
  const { view, text, announcement } = session;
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

  const hasSide = view.review !== null || view.why !== null;
  return (
    <SessionContext.Provider value={{ session }}>
      <Header showsStatistics={showsStatistics} showStatistics={showStatistics} />
      <main class={hasSide && !showsStatistics ? "with-side" : undefined}>
        {showsStatistics ? <Statistics /> : <Stage openDialog={setDialog} />}
        {hasSide && !showsStatistics && (
          <div class="side">
            {view.why && <WhyPanel why={view.why} />}
            {view.review && <ReviewList review={view.review} />}
          </div>
        )}
        <div class="unseen" role="status">
          <p key={announcement.number}>{announcement.text}</p>
        </div>
      </main>
      {dialog === "setup" && <SetupDialog onClose={closeDialog} />}
      {dialog === "share" && <ShareDialog onClose={closeDialog} />}
    </SessionContext.Provider>
  );
}
