// Keeps a tab's game: in its history entry for reloading, and in storage for the statistics.

import { Archive, type Page } from "smartnim-web";
import * as store from "./store";

/** A history entry survives a reload even where storage is blocked, and no other tab shares it. */
interface Entry {
  format: 1;
  id: string | null;
  record: string;
  settings: string;
  lang: string;
}

function currentEntry(): Entry | null {
  const state: Partial<Entry> | null = history.state;
  return state?.format === 1 && typeof state.record === "string" ? (state as Entry) : null;
}

export class Keeper {
  /** Whether the browser has refused to store a game. */
  failed = false;
  /** Where the game is stored; nowhere until something has happened in it. */
  private id: string | null = null;
  private record = "";
  /** What this tab last saw under `id`. */
  private stored = "";
  private gameNumber = -1;
  private written = "";

  constructor(private readonly page: Page) {}

  /** Opens what the address stands for: this tab's game, a link's, or the latest unfinished one. */
  arrive(): void {
    const entry = currentEntry();
    if (entry && this.page.restore(entry.record, entry.settings)) {
      this.page.speak(entry.lang);
      this.adopt(entry.id);
      return;
    }
    const latest = store.read("latest");
    const isFirst = this.gameNumber < 0;
    if (isFirst && latest && Archive.is_unfinished(store.read(`game/${latest}`) ?? "")) {
      this.open(latest);
    }
    const began = this.page.follow_link(location.hash, store.freshSeed());
    if (began || this.gameNumber < 0) this.adopt(null);
    this.written = "";
  }

  /** Goes on with a stored game. */
  reopen(id: string): void {
    this.open(id);
    this.leaveLink();
  }

  /** Saves whatever has changed. */
  keep(): void {
    if (this.gameNumber !== this.page.game_number()) {
      this.adopt(null);
      this.leaveLink();
    }
    const record = this.page.record();
    if (record !== this.record) this.save(record);
    const { id, page } = this;
    const entry: Entry = { format: 1, id, record, settings: page.settings(), lang: page.lang() };
    const written = JSON.stringify(entry);
    if (written !== this.written) this.replaceEntry(entry, location.href);
    this.written = written;
  }

  private open(id: string): void {
    if (this.page.restore(store.read(`game/${id}`) ?? "")) this.adopt(id);
  }

  private adopt(id: string | null): void {
    this.id = id;
    this.record = this.stored = this.page.record();
    this.gameNumber = this.page.game_number();
  }

  private save(record: string): void {
    // If another tab has played on in this game, both lines are kept.
    const isOurs = this.id !== null && store.read(`game/${this.id}`) === this.stored;
    const id = this.id !== null && isOurs ? this.id : store.newGameId();
    this.record = record;
    if (store.write(`game/${id}`, record)) {
      store.write("latest", id);
      this.id = id;
      this.stored = record;
    } else {
      this.failed = true;
    }
  }

  /** The address must not go on naming a game that was left. */
  private leaveLink(): void {
    this.replaceEntry(null, location.href.replace(/#.*/, ""));
    this.written = "";
  }

  private replaceEntry(entry: Entry | null, address: string): void {
    try {
      history.replaceState(entry, "", address);
    } catch {
      // Browsers limit how large and how frequent entries are. Storage still has the game.
    }
  }
}
