// localStorage: a key for each game, so that tabs never rewrite each other's, and a few more.
// Every later release must read these keys; docs/page.md lists them.

const PREFIX = "smartnim/1/";
const GAME = "game/";

type Key = "lang" | "theme" | "latest" | "progress" | `${"game" | "damaged-progress"}/${string}`;

/** Blocked storage throws at any touch, and reads as empty. */
export function read(key: Key): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Says whether the browser kept it. */
export function write(key: Key, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** A stored game's record, if there is one. */
export function game(id: string | null): string | null {
  return id === null ? null : read(`game/${id}`);
}

/** The stored games' ids, newest first. */
export function gameIds(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + GAME));
    return keys
      .map((key) => key.slice((PREFIX + GAME).length))
      .sort()
      .reverse();
  } catch {
    return [];
  }
}

export function newGameId(): string {
  return `${Date.now()}-${Math.floor(Math.random() * 1e9)}`;
}

/** When a game was first stored, which its id begins with. */
export function dateOf(id: string): Date | null {
  const date = new Date(Number.parseInt(id, 10));
  return Number.isNaN(date.getTime()) ? null : date;
}
