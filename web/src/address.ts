// The address bar and the tab's history entry.

import { Page } from "smartnim-web";

/** A history entry survives a reload even where storage is blocked, and no other tab shares it. */
export interface Entry {
  format: 1;
  /** Where the game is stored, which may since have been played on elsewhere. */
  id: string | null;
  record: string;
  /** Whether storage refused this record, and so holds an older one. */
  unsaved?: boolean;
  settings: string;
  lang: string;
}

export function currentEntry(): Entry | null {
  const state: Partial<Entry> | null = history.state;
  return state?.format === 1 && typeof state.record === "string" ? (state as Entry) : null;
}

export function replaceEntry(entry: Entry | null, address = location.href): void {
  try {
    history.replaceState(entry, "", address);
  } catch {
    // Browsers limit how large and how frequent entries are. Storage still has the game.
  }
}

/** This page's address with another fragment, or with none. */
export function addressOf(link?: string): string {
  return location.href.replace(/#.*/, "") + (link ? `#${link}` : "");
}

/** The address must not go on naming a game that was left. */
export function leaveLink(): void {
  replaceEntry(null, addressOf());
}

/**
 * The link's settings. People also write them after `?`, so those move behind the `#`, unless it
 * has them already. Whatever else is in the query belongs to the host, and stays.
 */
export function takeLink(): string {
  const partsOf = (text: string): string[] => text.slice(1).split("&").filter(Boolean);
  const nameOf = (part: string): string => part.replace(/=.*/, "");
  const [query, fragment] = [partsOf(location.search), partsOf(location.hash)];
  const isSetting = (part: string): boolean => Page.setting_names().includes(nameOf(part));
  if (!query.some(isSetting)) return location.hash;
  const given = fragment.map(nameOf);
  const moved = query.filter((part) => isSetting(part) && !given.includes(nameOf(part)));
  const address = new URL(location.href);
  address.search = query.filter((part) => !isSetting(part)).join("&");
  address.hash = [...moved, ...fragment].join("&");
  replaceEntry(null, address.href);
  return address.hash;
}

/** Makes the address name a step of the course, or stop naming one that was left. */
export function nameTopic(link: string | undefined, wasNamed: boolean): void {
  const isStale = link
    ? location.hash !== `#${link}`
    : wasNamed && /learn|daily/.test(location.hash);
  if (isStale) replaceEntry(currentEntry(), addressOf(link));
}
