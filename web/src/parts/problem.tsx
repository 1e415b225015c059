import type { JSX } from "preact";

/** Something that has gone wrong, if anything has. Screen readers say it at once. */
export function Problem({ text }: { text: string | null }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
