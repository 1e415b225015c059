// Working out a table of values in short spells, so that the page goes on drawing and listening.

import { Preparation } from "smartnim-web";
import * as store from "./store";

/** Work that ends within one spell is done at once, and no progress is shown. */
const SPELL_MILLISECONDS = 50;

export type Needs = (Preparation | undefined)[];

export function needsOfRecord(record: string | null | undefined): Preparation | undefined {
  return record ? Preparation.of_record(new TextEncoder().encode(record)) : undefined;
}

export const needsOfStoredGames = (): Needs =>
  store.gameIds().map((id) => needsOfRecord(store.game(id)));

export class Waiting {
  /** How much of the table in hand is done, from 0 to 1, while the player has to wait. */
  share: number | null = null;
  private queue: Preparation[] = [];
  private timer = 0;

  constructor(private readonly onChange: () => void) {}

  /** Calls `then` once the needs are met, unless the wait is cancelled or another one begins. */
  for(needs: Needs, then: () => void): void {
    this.cancel();
    this.queue = needs.filter((need) => need !== undefined);
    this.work(then);
  }

  /** What has been worked out is kept, so trying again goes on from there. */
  cancel(): void {
    clearTimeout(this.timer);
    for (const need of this.queue.splice(0)) need.free();
    if (this.share === null) return;
    this.share = null;
    this.onChange();
  }

  private work(then: () => void): void {
    const end = performance.now() + SPELL_MILLISECONDS;
    for (let need = this.queue[0]; need; need = this.queue[0]) {
      const share = need.step();
      if (share === undefined) {
        this.queue.shift()?.free();
      } else if (performance.now() > end) {
        this.share = share;
        this.timer = window.setTimeout(() => this.work(then));
        this.onChange();
        return;
      }
    }
    this.cancel();
    then();
  }
}
