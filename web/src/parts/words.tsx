import type { JSX } from "preact";

/** A text in which the engine's `2^k` gets a real superscript, and is still copied as `2^k`. */
export function Words({ text }: { text: string }): JSX.Element {
  const [first, ...rest] = text.split("^k");
  return (
    <>
      {first}
      {rest.map((part, index) => (
        <span key={index}>
          <span class="caret">^</span>
          <sup>k</sup>
          {part}
        </span>
      ))}
    </>
  );
}
