// Keeps a tab's game: in storage, which has the last word, and in its history entry for reloading.

import { Archive, type Page, Preparation } from "smartnim-web";
import { currentEntry, type Entry, leaveLink, replaceEntry, takeLink } from "./address";
import * as store from "./store";
import { type Needs, needsOfRecord } from "./waiting";

export class Keeper {
  /** Whether the browser has refused to store a game. */
  failed = false;
  /** An unfinished game that the link has begun before, until something happens in the new one. */
  offered: { id: string; record: string } | null = null;
  /** Where the game is stored; nowhere until something has happened in it. */
  private id: string | null = null;
  private record = "";
  /** What this tab last saw under `id`. */
  private stored: string | null = null;
  private isUnsaved = false;
  /** Negative until the first game is adopted. */
  private gameNumber = -1;
  /** The history entry as it was last written, since browsers ration the writes. */
  private written = "";

  constructor(private readonly page: Page) {}

  /** Gets ready for `arrive`, and gives the tables that it will need. */
  approach(): Needs {
    const entry = currentEntry();
    const link = entry ? "" : takeLink();
    // The wait is told in the language that is about to be spoken.
    this.page.speak(entry?.lang ?? new URLSearchParams(link.slice(1)).get("lang") ?? "");
    if (entry) return [needsOfRecord(entry.record)];
    const latest = this.gameNumber < 0 ? store.game(store.read("latest")) : null;
    return [needsOfRecord(latest), Preparation.of_link(link)];
  }

  /** Opens what the address stands for: this tab's game, a link's, or the latest unfinished one. */
  arrive(): void {
    const entry = currentEntry();
    if (entry && this.returnTo(entry)) {
      this.page.speak(entry.lang);
    } else {
      const latest = store.read("latest");
      const isFirst = this.gameNumber < 0;
      if (isFirst && Archive.is_unfinished(store.game(latest) ?? "")) this.open(latest);
      const began = this.page.follow_link(takeLink());
      if (began || this.gameNumber < 0) this.adopt(null);
    }
    this.written = "";
    if (this.id === null && location.hash) this.lookForEarlierGame(location.hash);
  }

  /** Shows the moves that another tab has made in this game while this one was out of sight. */
  catchUp(): void {
    this.open(this.id, this.page.settings());
  }

  /** Whether storage holds another record of this game than the one that this tab last saw. */
  get isBehind(): boolean {
    return !this.isUnsaved && store.game(this.id) !== this.stored;
  }

  /** Goes on with a stored game. */
  reopen(id: string): void {
    this.open(id);
    this.forgetAddress();
  }

  /** Goes on with the game that was offered, which the address already names. */
  takeOffer(): void {
    if (this.offered) this.open(this.offered.id, this.page.settings());
  }

  /** Saves whatever has changed. */
  keep(): void {
    if (this.gameNumber !== this.page.game_number()) {
      this.adopt(null);
      this.forgetAddress();
    }
    const { page } = this;
    const record = page.record();
    if (record !== this.record) this.save(record);
    const entry: Entry = {
      format: 1,
      id: this.id,
      record,
      unsaved: this.isUnsaved,
      settings: page.settings(),
      lang: page.lang(),
    };
    const written = JSON.stringify(entry);
    if (written !== this.written) replaceEntry(entry);
    this.written = written;
  }

  /** The entry's own record is as old as the visit, so it serves only where storage cannot. */
  private returnTo({ id, record, settings, unsaved = false }: Entry): boolean {
    if (!unsaved && this.open(id, settings)) return true;
    if (!this.page.restore(record, settings)) return false;
    this.adopt(unsaved ? id : null);
    this.isUnsaved = unsaved;
    return true;
  }

  private lookForEarlierGame(link: string): void {
    const id = store.gameIds().find((id) => Archive.continues(store.game(id) ?? "", link));
    if (id) this.offered = { id, record: store.game(id) ?? "" };
  }

  private open(id: string | null, settings?: string): boolean {
    const opened = this.page.restore(store.game(id) ?? "", settings);
    if (opened) this.adopt(id);
    return opened;
  }

  private adopt(id: string | null): void {
    this.id = id;
    this.record = this.page.record();
    this.stored = store.game(id);
    this.isUnsaved = false;
    this.offered = null;
    this.gameNumber = this.page.game_number();
  }

  private save(record: string): void {
    // If a tab beside this one has played on in this game, both lines are kept.
    const isOurs = this.id !== null && store.game(this.id) === this.stored;
    const id = this.id !== null && isOurs ? this.id : store.newGameId();
    this.record = record;
    this.offered = null;
    this.isUnsaved = !store.write(`game/${id}`, record);
    if (this.isUnsaved) {
      this.failed = true;
    } else {
      store.write("latest", id);
      this.id = id;
      this.stored = record;
    }
  }

  private forgetAddress(): void {
    leaveLink();
    this.written = "";
  }
}
