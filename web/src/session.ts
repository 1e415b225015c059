// The one place where actions reach the engine: act, mirror the place in the history, then draw.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Page } from "smartnim-web";
import { browser } from "./browser";
import { ignoreEchoes } from "./echo";
import { atRest, type Frame, playOut } from "./motion";
import type { Action, Labels, Mirror, Screen, View } from "./view";

/** Work that ends within one spell is done at once, and no progress is shown. */
const SPELL_MILLISECONDS = 50;

export class Session {
  readonly page = new Page(
    browser,
    navigator.languages.join(),
    BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)),
  );
  screen: Screen = JSON.parse(this.page.screen());
  /** How much of a table of values is done, from 0 to 1, while an action waits for it. */
  share: number | null = null;
  /** What screen readers are told. The number makes a repeated text a new one. */
  announcement = { number: 0, text: "" };
  onChange: () => void = () => {};
  private frames: Frame[] = [];
  private frameTimer = 0;
  private workTimer = 0;

  constructor() {
    const catchUp = (): void => {
      if (this.share === null) this.act("catchUp");
    };
    addEventListener("popstate", this.arrive);
    addEventListener("storage", catchUp);
    // Back can bring the whole page out of the browser's cache, where it has heard nothing.
    addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
    ignoreEchoes(() =>
      [this.screen.scene, this.isMoving, document.querySelector("dialog[open]") !== null].join(),
    );
    this.arrive();
  }

  /** A fixed text in the current language. */
  readonly text = (key: string): string => this.page.text(key) ?? key;

  /** For the parts that are drawn only while there is a board. */
  get view(): View {
    if (!this.screen.view) throw new Error("There is no board");
    return this.screen.view;
  }

  get frame(): Frame {
    return this.frames[0] ?? atRest(this.view);
  }

  get isMoving(): boolean {
    return this.frames.length > 0;
  }

  get labels(): Labels {
    return JSON.parse(this.page.labels());
  }

  /** Goes to what the address and its history entry stand for. */
  readonly arrive = (): void => {
    const entry = typeof history.state === "string" ? history.state : null;
    this.act({ arrive: { address: location.href, entry } });
  };

  /**
   * Any action cuts an animation short, so that nobody has to wait for one. `then` is called once
   * the action is done, which is at once unless it needs a long table.
   */
  readonly act = (action: Action, then?: () => void): void => {
    this.page.act(JSON.stringify(action));
    this.work(then);
  };

  /** A handler that takes an action. */
  readonly acting = (action: Action) => (): void => this.act(action);

  /** An impatient second press only ends the animation. */
  confirm(): void {
    if (this.isMoving) this.show([]);
    else this.act("confirm");
  }

  /** What has been worked out is kept, so trying again goes on from there. */
  giveUpWaiting(): void {
    clearTimeout(this.workTimer);
    this.share = null;
    this.onChange();
  }

  /** Works in short spells, so that the page goes on drawing and listening. */
  private work(then?: () => void): void {
    clearTimeout(this.workTimer);
    const end = performance.now() + SPELL_MILLISECONDS;
    do this.share = this.page.work() ?? null;
    while (this.share !== null && performance.now() < end);
    const before = this.screen.view;
    this.screen = JSON.parse(this.page.screen());
    const { view, newMoves, mirror } = this.screen;
    if (this.share !== null) this.workTimer = window.setTimeout(() => this.work(then));
    else if (mirror) writeHistory(mirror);
    const text = view && news(before, view, newMoves);
    if (text) this.announcement = { number: this.announcement.number + 1, text };
    this.show(view ? playOut(view.steps, newMoves) : []);
    if (this.share === null) then?.();
  }

  private show(frames: Frame[]): void {
    clearTimeout(this.frameTimer);
    this.frames = frames;
    if (frames[0]) {
      this.frameTimer = window.setTimeout(() => this.show(frames.slice(1)), frames[0].milliseconds);
    }
    this.onChange();
  }
}

function writeHistory({ address, entry, isFurther }: Mirror): void {
  if (history.state === entry && location.href === address) return;
  try {
    history[isFurther ? "pushState" : "replaceState"](entry, "", address);
  } catch {
    // Browsers limit how large and how frequent entries are. The storage still has the place.
  }
}

/** What an action changed, in the engine's words. */
function news(before: View | null, view: View, newMoves: number): string {
  const ifNew = (part: (view: View) => string | null | undefined): string[] =>
    before && part(view) === part(before) ? [] : [part(view) ?? ""];
  // A piece that was split off was not there at the start.
  const starts = ({ heaps }: View) => heaps.map((heap) => heap.start).filter((it) => it !== "0");
  const isNewBoard = ifNew((view) => view.mode + starts(view)).length > 0;
  return [
    ...view.steps.slice(view.steps.length - newMoves).map((step) => step.text),
    ...(newMoves > 0 ? [view.status] : ifNew(({ status }) => status)),
    ...(isNewBoard && view.hand ? view.heaps.map((heap) => heap.name) : []),
    ...ifNew(({ task }) => task),
    ...ifNew(({ card }) => card?.text),
    ...ifNew(({ analysis }) => analysis?.verdict),
    ...ifNew(({ ending }) => ending?.cheer ?? ending?.lesson),
    ...ifNew(({ review }) => review && `${review.text} ${review.verdict}`),
    ...ifNew(({ note }) => (note?.tone === "problem" ? null : note?.text)),
    ...ifNew(({ hand }) => hand?.summary),
  ]
    .filter(Boolean)
    .join("\n");
}

/** A new object for every drawing, which is what makes every part draw again. */
export const SessionContext = createContext<{ session: Session } | null>(null);

export function useSession(): Session {
  const provided = useContext(SessionContext);
  if (!provided) throw new Error("useSession is used outside the App");
  return provided.session;
}
