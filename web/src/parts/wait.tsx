import type { JSX } from "preact";
import { useSession } from "../session";
import { Dialog } from "./dialog";

/** The progress of a table of values. Closing it gives up the action that needed the table. */
export function WaitDialog(): JSX.Element | null {
  const { waiting, text } = useSession();
  if (waiting.share === null) return null;
  return (
    <Dialog id="wait-title" title={text("page-tabulating")} onClose={() => waiting.cancel()}>
      <progress aria-labelledby="wait-title" value={waiting.share} />
      <p>{text("page-tabulating-why")}</p>
    </Dialog>
  );
}
