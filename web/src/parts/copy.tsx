// Copying to the clipboard, which a browser may refuse, and does for every page on plain http.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useSession } from "../session";
import { classes } from "./classes";

interface CopyButtonProps {
  label: string;
  content: string;
  /** Selects the content on the screen, for copying by hand. */
  select: () => void;
  primary?: boolean;
}

export function CopyButton({ label, content, select, primary }: CopyButtonProps): JSX.Element {
  const { text } = useSession();
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(content);
      setOutcome("page-copied");
    } catch {
      select();
      setOutcome("page-copy-by-hand");
    }
  };
  return (
    <div class="actions">
      <button type="button" class={classes("pebble", { primary })} onClick={copy}>
        {label}
      </button>
      <small aria-live="polite">{outcome && text(outcome)}</small>
    </div>
  );
}

interface CopyFieldProps extends Omit<CopyButtonProps, "select"> {
  title: string;
}

/** A line of text with the button that copies it. */
export function CopyField({ title, ...button }: CopyFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const select = (): void => field.current?.select();
  return (
    <>
      <label class="entry">
        {title}
        <input ref={field} readOnly value={button.content} onFocus={select} />
      </label>
      <CopyButton {...button} select={select} />
    </>
  );
}
