// The engine's functions, with the types of the JSON that they take and give.

import * as engine from "smartnim-check-page";

export type Locale = "en" | "zh-CN";
export type Say = (key: string, detail?: string | number) => string;

export interface SourceFile {
  name: string;
  text: string;
}

/** One student's Python files, and the name of the one to start. */
export interface Work {
  files: SourceFile[];
  main: string;
}

export interface Rules {
  name: string;
  numbers: string;
  last: string;
}

export interface Job {
  work: Work;
  /** The other files that the program speaks of. */
  data: Record<string, number[]>;
  rules: Rules;
}

export interface Report {
  verdict: "pass" | "fail" | "unchecked";
  isForTheTerminal: boolean;
  html: string;
  /** The report as a whole file. */
  page: string;
  /** The file and number of each line at fault. */
  lines: [string, number][];
  /** The lines that led there, where the mistake often is. */
  clues: [string, number][];
  /** Those that the program seems to play by. */
  otherRules: Rules | null;
}

interface Choices {
  rules: { title: string; usual: Rules }[];
  endings: { title: string; last: string }[];
}

export const sayIn =
  (locale: Locale): Say =>
  (key, detail = "") =>
    engine.say(locale, key, String(detail));

export const sourcesIn = (
  name: string,
  bytes: Uint8Array,
): (SourceFile & { isPython: boolean })[] => JSON.parse(engine.sources_in(name, bytes));

export const versions = (files: SourceFile[]): string[] => engine.versions(JSON.stringify(files));

export const isMentioned = (files: SourceFile[], name: string): boolean =>
  engine.is_mentioned(JSON.stringify(files), name);

export const ruleChoices = (locale: Locale): Choices => JSON.parse(engine.rule_choices(locale));

export const rulesProblem = (locale: Locale, rules: Rules): string | undefined =>
  engine.rules_problem(locale, JSON.stringify(rules));

export const report = (locale: Locale, outcome: string, work: Work): Report =>
  JSON.parse(engine.report(locale, outcome, JSON.stringify(work)));
