import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session";
import { IconButton } from "./icon";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const { text } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="dialog-title"
      onCancel={onClose}
      onPointerDown={({ target }) => target === dialog.current && onClose()}
    >
      <div class="sheet">
        <div class="sheet-title">
          <h2 id="dialog-title">{title}</h2>
          <IconButton icon="close" label={text("page-close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
