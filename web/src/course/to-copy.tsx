// What there is to take away: a chapter's proof, or the line that shares a day's result.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { CopyButton } from "../parts/copy";
import { Words } from "../parts/words";
import { useSession } from "../session";

export function ToCopy({ paragraphs }: { paragraphs: string[] }): JSX.Element {
  const { text } = useSession();
  const box = useRef<HTMLDivElement>(null);
  const select = (): void => {
    if (box.current) getSelection()?.selectAllChildren(box.current);
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="panel to-copy" tabIndex={0}>
      <div ref={box}>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>
            <Words text={paragraph} />
          </p>
        ))}
      </div>
      <CopyButton label={text("page-copy")} content={paragraphs.join("\n")} select={select} />
    </div>
  );
}
