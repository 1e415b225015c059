// A text area over a list of numbered lines, in which those at fault are marked.

import type { TargetedKeyboardEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Say, SourceFile } from "./engine";

interface Props {
  file: SourceFile;
  faulty: number[];
  clues: number[];
  /** Each new value scrolls to its line. */
  goal: { line: number; takesFocus: boolean } | undefined;
  say: Say;
  onEdit: (text: string) => void;
}

/** Unlike setting the value, this can be undone. */
const type = (text: string) => document.execCommand("insertText", false, text);

export function Editor({ file, faulty, clues, goal, say, onEdit }: Props) {
  const [frame, area] = [useRef<HTMLDivElement>(null), useRef<HTMLTextAreaElement>(null)];
  const isLeaving = useRef(false);
  const lines = file.text.split("\n");
  const markOf = (line: number) =>
    faulty.includes(line) ? "faulty" : clues.includes(line) ? "clue" : undefined;

  useEffect(() => {
    const row = goal && frame.current?.querySelectorAll<HTMLElement>(".lines > *")[goal.line - 1];
    if (!goal || !row || !frame.current || !area.current) return;
    if (goal.takesFocus) {
      const end = lines.slice(0, goal.line).join("\n").length;
      area.current.setSelectionRange(end, end);
      area.current.focus({ preventScroll: true });
      frame.current.scrollIntoView({ block: "nearest" });
    }
    frame.current.scrollTo(0, row.offsetTop - frame.current.clientHeight / 2);
  }, [goal]);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLTextAreaElement>) {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing);
    const before = value.slice(0, selectionStart).split("\n").at(-1) ?? "";
    // Python refuses a file that is indented in two ways.
    const step = /^\t/m.test(value) ? "\t" : "    ";
    if (isPlain && event.key === "Tab" && !isLeaving.current && selectionStart === selectionEnd) {
      event.preventDefault();
      type(step);
    } else if (isPlain && event.key === "Enter") {
      event.preventDefault();
      type(`\n${before.match(/^\s*/)?.[0]}${/^[^#]*:\s*$/.test(before) ? step : ""}`);
    }
    isLeaving.current = event.key === "Escape";
  }

  return (
    <div class="editor" ref={frame}>
      <div class="sheet">
        <div class="lines" aria-hidden="true">
          {lines.map((line, index) => (
            <div class={markOf(index + 1)}>{line}</div>
          ))}
        </div>
        <textarea
          ref={area}
          value={file.text}
          aria-label={say("desk-code", file.name)}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={(event) => onEdit(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </div>
    </div>
  );
}
