// The link to a game, and records going out and coming in.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Page } from "smartnim-web";
import { useSession } from "../session";
import type { Links } from "../view";
import { CopyField } from "./copy";
import { Dialog } from "./dialog";
import { Problem } from "./problem";

function download(record: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([record], { type: "application/json" }));
  anchor.download = `smartnim-${new Date().toISOString().slice(0, 19).replace(/\D/g, "")}.json`;
  anchor.click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 600_000);
}

/** An app's built-in browser may drop a download without telling the page, so this follows each. */
function InsteadOfDownload(): JSX.Element {
  const { page, text } = useSession();
  const advice = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void advice.current?.scrollIntoView(), []);
  return (
    <>
      <p ref={advice} role="alert">
        {text("page-not-downloaded")}
      </p>
      <CopyField
        title={text("page-record-text")}
        content={page.record()}
        label={text("page-copy")}
      />
    </>
  );
}

/** One tap hands the link to the system's share sheet, or copies it where there is none. */
export function SendButton({
  link,
  otherwise,
}: {
  link: string;
  otherwise: () => void;
}): JSX.Element {
  const { text } = useSession();
  const [isCopied, setIsCopied] = useState(false);
  const send = async (): Promise<void> => {
    try {
      if (navigator.share && location.protocol !== "file:")
        return await navigator.share({ url: link });
      await navigator.clipboard.writeText(link);
      setIsCopied(true);
    } catch (refusal) {
      // Closing the share sheet is the player's own choice.
      if ((refusal as Error | undefined)?.name !== "AbortError") otherwise();
    }
  };
  return (
    <button type="button" class="invitation" aria-live="polite" onClick={send}>
      {text(isCopied ? "page-link-copied" : "page-send")}
    </button>
  );
}

function Records({ onClose }: { onClose: () => void }): JSX.Element {
  const session = useSession();
  const { text } = session;
  const [hasDownloaded, setHasDownloaded] = useState(false);
  const [isUnreadable, setIsUnreadable] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  const save = (): void => {
    setHasDownloaded(true);
    download(session.page.record());
  };
  const open = (file: File | undefined): void => {
    if (!file) return;
    const send = (text: string | null): void =>
      session.act({ openFile: { name: file.name, text } }, onClose);
    // Unlike `file.text()`, a reader heeds the byte-order mark of UTF-16.
    const reader = new FileReader();
    reader.onload = () => send(String(reader.result));
    reader.onerror = () => setIsUnreadable(true);
    if (file.size > Page.max_record_bytes()) send(null);
    else reader.readAsText(file);
  };
  return (
    <>
      <h3>{text("page-record")}</h3>
      <p>{text("page-record-explained")}</p>
      <div class="actions">
        <button type="button" class="pebble" onClick={save}>
          {text("page-download")}
        </button>
        <button type="button" class="pebble" onClick={() => picker.current?.click()}>
          {text("page-open")}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => open(currentTarget.files?.[0])}
        />
      </div>
      {isUnreadable && <Problem text={text("page-file-unreadable")} />}
      {hasDownloaded && <InsteadOfDownload />}
    </>
  );
}

export function ShareDialog({
  links,
  onClose,
}: {
  links: Links;
  onClose: () => void;
}): JSX.Element {
  const { text, view } = useSession();
  const isGame = view.mode !== "explore";
  return (
    <Dialog title={text("page-share")} onClose={onClose}>
      <CopyField
        title={text("page-link")}
        content={links.moves ?? links.start}
        label={text("page-copy-link")}
        primary
      />
      <p>{text(links.moves || !isGame ? "page-link-has-moves" : "page-link-explained")}</p>
      {links.moves && (
        <CopyField
          title={text("page-link-to-start")}
          content={links.start}
          label={text("page-copy-start")}
        />
      )}
      {location.protocol === "file:" && <p>{text("page-link-local")}</p>}
      {isGame && <Records onClose={onClose} />}
    </Dialog>
  );
}
