// Showing a figure or a chapter to a class: large type, and the keys of a presenter's remote.

import { useLayoutEffect, useRef } from "preact/hooks";

interface Remote {
  forward: () => void;
  back: () => void;
  leave: () => void;
}

const KEYS: Record<string, keyof Remote> = {
  ArrowRight: "forward",
  PageDown: "forward",
  ArrowLeft: "back",
  PageUp: "back",
  Escape: "leave",
};

/** While there is a remote, the page is set in large type and the remote gets its keys first. */
export function usePresenting(remote: Remote | null): void {
  const latest = useRef(remote);
  latest.current = remote;
  useLayoutEffect(() => {
    if (!remote) return;
    const listener = (event: KeyboardEvent): void => {
      const action = KEYS[event.key];
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      latest.current?.[action]();
    };
    document.documentElement.classList.add("presenting");
    addEventListener("keydown", listener, true);
    return () => {
      document.documentElement.classList.remove("presenting");
      removeEventListener("keydown", listener, true);
    };
  }, [remote !== null]);
}
