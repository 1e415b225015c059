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

/** What is too long for the window scrolls, since a class must be able to read its type. */
const SCROLLERS = ".to-copy, .slides .figure, .slides > p, .of-columns";
/** The share of a box by which it is scrolled, so that a line cut by its edge is seen whole next. */
const PAGE = 0.75;

/** Shows more of whatever is cut off on one side, and says whether anything was. */
function turnPage(way: 1 | -1): boolean {
  return [...document.querySelectorAll(SCROLLERS)].some((box) => {
    const hidden = way > 0 ? box.scrollHeight - box.clientHeight - box.scrollTop : box.scrollTop;
    // A press that would show nothing but padding goes on to the next slide.
    const isCut = hidden > Number.parseFloat(getComputedStyle(box).paddingTop) + 2;
    if (isCut) box.scrollTop += way * PAGE * box.clientHeight;
    return isCut;
  });
}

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
      if (action === "leave" || !turnPage(action === "forward" ? 1 : -1))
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
