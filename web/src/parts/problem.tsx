import type { JSX } from "preact";

/** Something that has gone wrong, which screen readers say at once. */
export function Problem({ text }: { text: string }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
