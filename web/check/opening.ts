// From what a student drops or pastes to the files of a program.

import type { Problem } from "./checker";
import { isMentioned, type Job, type SourceFile, sourcesIn, versions } from "./engine";

export type Opened = Omit<Job, "rules">;

const MOST_FILES = 100;
/** A notebook with its pictures. */
const LARGEST_FILE = 16 << 20;
const LARGEST_PROGRAM = 2 << 20;

export async function openFiles(given: File[]): Promise<Opened | Problem> {
  const tooLarge = given[MOST_FILES] ?? given.find((file) => file.size > LARGEST_FILE);
  if (tooLarge) return { key: "desk-too-large", detail: tooLarge.name };
  const files: SourceFile[] = [];
  const others: [string, Uint8Array][] = [];
  let otherLanguage: string | undefined;
  // nim.py keeps its name beside a nim.ipynb, since other files may import it.
  const isConverted = (file: File) => Number(!/\.pyw?$/i.test(file.name));
  for (const file of [...given].sort((one, other) => isConverted(one) - isConverted(other))) {
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return { key: "desk-unreadable", detail: file.name };
    const bytes = new Uint8Array(buffer);
    const sources = sourcesIn(file.name, bytes);
    if (sources.length === 0) others.push([file.name, bytes]);
    for (const { name, text, isPython } of sources) {
      const isTaken = files.some((earlier) => earlier.name === name);
      if (isPython) files.push({ name: isTaken ? `${files.length}_${name}` : name, text });
      else otherLanguage ??= name;
    }
  }
  const data = others.filter(([name]) => isMentioned(files, name));
  const sizes = [...files.map(({ text }) => text.length), ...data.map(([, bytes]) => bytes.length)];
  const names = given.map((file) => file.name).join(", ");
  if (sizes.reduce((sum, size) => sum + size, 0) > LARGEST_PROGRAM) {
    return { key: "desk-too-large", detail: names };
  }
  const [main] = versions(files);
  if (main) {
    const listed = data.map(([name, bytes]) => [name, [...bytes]]);
    return { work: { files, main }, data: Object.fromEntries(listed) };
  }
  return otherLanguage
    ? { key: "desk-not-python", detail: otherLanguage }
    : { key: "desk-no-program", detail: names };
}

/** Pasted text is Python just as it stands, unless it is a notebook or in another language. */
export function pastedFile(text: string): File {
  const [found] = sourcesIn("nim", new TextEncoder().encode(text));
  const isOther = found && (!found.isPython || text.trimStart().startsWith("{"));
  return new File([text], isOther ? "nim" : "nim.py");
}
