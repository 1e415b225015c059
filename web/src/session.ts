// The one place where actions reach the engine: act, save, then draw.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Page } from "smartnim-web";
import { nameTopic } from "./address";
import { ignoreEchoes } from "./echo";
import { Keeper } from "./keeper";
import { atRest, type Frame, playOut } from "./motion";
import { ProgressKeeper } from "./progress";
import * as store from "./store";
import { today } from "./today";
import type { Contents, Labels, View } from "./view";
import { Waiting } from "./waiting";

export class Session {
  readonly page = new Page(
    [store.read("lang"), ...navigator.languages].join(","),
    BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)),
  );
  readonly keeper = new Keeper(this.page);
  readonly waiting = new Waiting(() => this.onChange());
  readonly progress = new ProgressKeeper(this.page);
  view: View = JSON.parse(this.page.view());
  labels: Labels = JSON.parse(this.page.labels());
  /** What screen readers are told. The number makes a repeated text a new one. */
  announcement = { number: 0, text: "" };
  onChange: () => void = () => {};
  private frames: Frame[] = [];
  private timer = 0;
  private labelsLang = this.page.lang();

  constructor() {
    const arrive = (): void =>
      this.waiting.for(this.keeper.approach(), () =>
        this.act((page) => {
          this.keeper.arrive();
          page.follow_topic(location.hash, today());
        }),
      );
    const catchUp = (): void => {
      // Opening the game would take the learner out of a chapter.
      if (document.hidden || this.view.card) return;
      if (this.keeper.isBehind) this.act(() => this.keeper.catchUp());
    };
    addEventListener("popstate", arrive);
    // Back can also bring the whole page out of the browser's cache, as it was left.
    addEventListener("pageshow", catchUp);
    document.addEventListener("visibilitychange", catchUp);
    ignoreEchoes(() =>
      [this.page.scene(), this.isMoving, document.querySelector("dialog[open]") !== null].join(),
    );
    arrive();
  }

  /** A fixed text in the current language. */
  readonly text = (key: string): string => this.page.text(key) ?? key;

  get frame(): Frame {
    return this.frames[0] ?? atRest(this.view);
  }

  get isMoving(): boolean {
    return this.frames.length > 0;
  }

  /** Any action cuts an animation short, so that nobody has to wait for one. */
  act<Result>(action: (page: Page) => Result): Result {
    const before = this.view;
    this.progress.recall();
    const result = action(this.page);
    this.keeper.keep();
    this.progress.keep();
    this.view = JSON.parse(this.page.view());
    nameTopic(this.view.card?.link, before.card !== null);
    if (this.labelsLang !== this.page.lang()) {
      this.labelsLang = this.page.lang();
      this.labels = JSON.parse(this.page.labels());
    }
    const newMoves = this.page.take_new_moves();
    this.announce(news(before, this.view, newMoves));
    this.show(playOut(this.view.steps, newMoves));
    return result;
  }

  /** The chapters and what has been achieved, in this tab or another. */
  contents(): Contents {
    this.progress.recall();
    return JSON.parse(this.page.contents(today()));
  }

  /** Opens the chapter or the daily puzzle that a link names. */
  study(link: string): void {
    this.act((page) => page.follow_topic(link, today()));
  }

  /** An impatient second press only ends the animation. */
  confirm(): void {
    if (this.isMoving) this.show([]);
    else if (this.view.mode === "puzzle") this.actOnPuzzles((page) => page.confirm());
    else this.act((page) => page.confirm());
  }

  /** Takes an action that may pose a puzzle, once that puzzle can be solved. */
  actOnPuzzles(action: (page: Page) => void): void {
    this.waiting.for([this.page.next_puzzle_needs()], () => this.act(action));
  }

  private announce(text: string): void {
    if (text) this.announcement = { number: this.announcement.number + 1, text };
  }

  private show(frames: Frame[]): void {
    clearTimeout(this.timer);
    this.frames = frames;
    if (frames[0]) {
      this.timer = window.setTimeout(() => this.show(frames.slice(1)), frames[0].milliseconds);
    }
    this.onChange();
  }
}

/** What an action changed, in the engine's words. */
function news(before: View, view: View, newMoves: number): string {
  const ifNew = (part: (view: View) => string | null | undefined): string[] =>
    part(view) === part(before) ? [] : [part(view) ?? ""];
  // A piece that was split off was not there at the start.
  const starts = ({ heaps }: View) => heaps.map((heap) => heap.start).filter((it) => it !== "0");
  const isNewBoard = ifNew((view) => view.mode + starts(view)).length > 0;
  return [
    ...view.steps.slice(view.steps.length - newMoves).map((step) => step.text),
    ...(newMoves > 0 ? [view.status] : ifNew(({ status }) => status)),
    ...(isNewBoard && view.hand ? view.heaps.map((heap) => heap.name) : []),
    ...ifNew(({ card }) => card?.text),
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
