// What there is to take away: a chapter's proof, or the line that shares a day's result.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Words } from "../parts/words";
import { useSession } from "../session";

export function Keepsake({ paragraphs }: { paragraphs: string[] }): JSX.Element {
  const { text } = useSession();
  const [message, setMessage] = useState("");
  const box = useRef<HTMLDivElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(paragraphs.join("\n"));
      setMessage("page-text-copied");
    } catch {
      if (box.current) getSelection()?.selectAllChildren(box.current);
      setMessage("page-text-copy-by-hand");
    }
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="panel keepsake" tabIndex={0}>
      <div ref={box}>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>
            <Words text={paragraph} />
          </p>
        ))}
      </div>
      <p class="copying">
        <button type="button" class="pebble" onClick={copy}>
          {text("page-copy-text")}
        </button>
        <small aria-live="polite">{message && text(message)}</small>
      </p>
    </div>
  );
}
