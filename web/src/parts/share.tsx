// The link to a game, and records going out and coming in.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Page, Preparation } from "smartnim-web";
import { useSession } from "../session";
import { Dialog } from "./dialog";

function download(record: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([record], { type: "application/json" }));
  anchor.download = `smartnim-${new Date().toISOString().slice(0, 19).replace(/\D/g, "")}.json`;
  anchor.click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 600_000);
}

export function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const session = useSession();
  const { text } = session;
  const [message, setMessage] = useState("");
  const linkField = useRef<HTMLInputElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const link = `${location.href.replace(/#.*/, "")}#${session.page.share_link()}`;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setMessage(text("page-copied"));
    } catch {
      linkField.current?.select();
      setMessage(text("page-copy-by-hand"));
    }
  };
  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    // One byte past the limit is enough for the engine to refuse a file.
    const start = file.slice(0, Page.max_record_bytes() + 1);
    const bytes = await start.arrayBuffer().catch(() => null);
    if (!bytes) return setMessage(text("page-file-unreadable"));
    const record = new Uint8Array(bytes);
    session.waiting.for([Preparation.of_record(record)], () => {
      session.act((page) => page.open_file(file.name, record));
      onClose();
    });
  };
  return (
    <Dialog title={text("page-share")} onClose={onClose}>
      <label class="entry">
        {text("page-link")}
        <input
          ref={linkField}
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <p>{text("page-link-explained")}</p>
      {location.protocol === "file:" && <p>{text("page-link-local")}</p>}
      <div class="actions">
        <button type="button" class="pebble primary" onClick={copy}>
          {text("page-copy")}
        </button>
        <p role="status">{message}</p>
      </div>
      <h3>{text("page-record")}</h3>
      <p>{text("page-record-explained")}</p>
      <div class="actions">
        <button type="button" class="pebble" onClick={() => download(session.page.record())}>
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
    </Dialog>
  );
}
