// Waiting for a table of values, and giving up on it.

import type { JSX } from "preact";
import { useSession } from "../session";
import { Dialog } from "./dialog";

/** Closing it gives up the action that needed the table. */
export function WaitDialog(): JSX.Element | null {
  const session = useSession();
  const { share, text } = session;
  if (share === null) return null;
  return (
    <Dialog id="wait-title" title={text("page-tabulating")} onClose={() => session.giveUpWaiting()}>
      <progress aria-labelledby="wait-title" value={share} />
      <p>{text("page-tabulating-why")}</p>
    </Dialog>
  );
}

/** What stands in place of a board whose table was given up, so that no other is taken for it. */
export function NotOpened({ openSetup }: { openSetup: () => void }): JSX.Element {
  const { text, arrive } = useSession();
  return (
    <div class="panel not-opened">
      <p>{text("page-not-opened")}</p>
      <div class="actions">
        <button type="button" class="pebble primary" data-focus="" onClick={arrive}>
          {text("page-keep-waiting")}
        </button>
        <button type="button" class="pebble" onClick={openSetup}>
          {text("label-new-game")}
        </button>
      </div>
    </div>
  );
}
