// The storage and the clock, which the engine borrows. It alone decides what is stored and when.

const PREFIX = "smartnim/1/";

/** Blocked storage throws at any touch, and full storage at a write. */
function orElse<Result>(fallback: Result, use: () => Result): Result {
  try {
    return use();
  } catch {
    return fallback;
  }
}

/** `Browser` in crates/smartnim-web says what each method means. */
export const browser = {
  read: (key: string): string | null => orElse(null, () => localStorage.getItem(PREFIX + key)),
  write: (key: string, text: string): boolean =>
    orElse(false, () => {
      localStorage.setItem(PREFIX + key, text);
      return true;
    }),
  keys: (): string[] =>
    orElse([], () => Object.keys(localStorage))
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  uniqueName: (): string => `${Date.now()}-${Math.floor(Math.random() * 1e9)}`,
  today: (): string => {
    const now = new Date();
    const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
    return parts.map((part) => String(part).padStart(2, "0")).join("-");
  },
};
