// Keeps finished chapters, streaks and solved days in storage, apart from the games.

import type { Page } from "smartnim-web";
import * as store from "./store";

export class ProgressKeeper {
  /** The key of the text that says why progress is not what, or not where, it should be. */
  trouble: string | null = null;
  /** What this tab last saw in storage, and why that could not be read. */
  private seen: string | null = null;
  private fault: string | undefined;

  constructor(private readonly page: Page) {}

  /** Takes in whatever this tab or another has stored. It comes before every action. */
  recall(): void {
    const stored = store.read("progress");
    if (stored === this.seen) return;
    this.seen = stored;
    this.fault = stored === null ? undefined : this.page.recall(stored);
    if (this.fault === "damaged") this.trouble = "page-progress-damaged";
    if (this.fault === "newer") this.trouble = "page-progress-newer";
  }

  /** Saves what has been achieved. What cannot be read is never written over. */
  keep(): void {
    const progress = this.page.take_new_progress();
    if (progress === undefined || this.fault === "newer") return;
    const isFree = !this.fault || store.write(`damaged-progress/${Date.now()}`, this.seen ?? "");
    if (!isFree || !store.write("progress", progress)) this.trouble = "page-progress-not-saved";
  }
}
