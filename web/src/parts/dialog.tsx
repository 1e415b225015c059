import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session";
import { IconButton } from "./icon";

export type DialogName = "setup" | "share";

interface DialogProps {
  /** The title's id, for a dialog that can lie over another. */
  id?: string;
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is drawn. */
export function Dialog({
  id = "dialog-title",
  title,
  onClose,
  children,
}: DialogProps): JSX.Element {
  const { text } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  // The dialog closes on the click, the last event of a tap, so that none is left over for the page
  // under it. A drag out of the sheet ends in such a click too, but did not begin on the backdrop.
  const beganOnBackdrop = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it through onCancel
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={onClose}
      onPointerDown={({ target }) => {
        beganOnBackdrop.current = target === dialog.current;
      }}
      onClick={({ target }) => beganOnBackdrop.current && target === dialog.current && onClose()}
    >
      <div class="sheet">
        <div class="sheet-title">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={text("page-close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
