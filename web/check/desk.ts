// All that the page knows, and what changes it.

import { Checker, type Problem } from "./checker";
import {
  type Job,
  type Locale,
  type Report,
  type Rules,
  report,
  ruleChoices,
  rulesProblem,
  type SourceFile,
} from "./engine";
import { type Opened, openFiles } from "./opening";

/** A finished check, with the job as it then stood. */
interface Checked {
  job: Job;
  reports: Record<Locale, Report>;
}

export class Desk {
  locale: Locale = /^zh/i.test(navigator.language) ? "zh-CN" : "en";
  rules = ruleChoices("en").rules.find(({ usual }) => usual.name === "half")?.usual as Rules;
  opened: Opened | undefined;
  /** The name of the file in the editor. */
  shown = "";
  goal: { line: number; takesFocus: boolean } | undefined;
  /** While a check runs, how many games it has begun. */
  games: number | undefined;
  checked: Checked | undefined;
  problem: Problem | undefined;
  private saved: SourceFile[] = [];
  private readonly checker = new Checker();
  private checks = 0;

  constructor(private readonly redraw: () => void) {}

  set(change: Partial<Desk>): void {
    Object.assign(this, change);
    this.redraw();
  }

  get file(): SourceFile | undefined {
    return this.opened?.work.files.find((file) => file.name === this.shown);
  }

  get hasUnsavedChanges(): boolean {
    const isSaved = ({ name, text }: SourceFile) =>
      this.saved.some((file) => file.name === name && file.text === text);
    return !(this.opened?.work.files.every(isSaved) ?? true);
  }

  get isStale(): boolean {
    const job = this.checked?.job;
    return (
      JSON.stringify([job?.work, job?.rules]) !== JSON.stringify([this.opened?.work, this.rules])
    );
  }

  /** Files that are refused leave the earlier work where it is. */
  async open(files: File[]): Promise<void> {
    const opened = await openFiles(files);
    if ("key" in opened) return this.set({ problem: opened });
    this.saved = opened.work.files;
    this.set({
      opened,
      shown: opened.work.main,
      checked: undefined,
      goal: { line: 1, takesFocus: false },
    });
    await this.check();
  }

  edit(text: string): void {
    if (!this.opened) return;
    const { work } = this.opened;
    const files = work.files.map((file) => (file.name === this.shown ? { ...file, text } : file));
    this.set({ opened: { ...this.opened, work: { ...work, files } } });
  }

  async startFrom(main: string): Promise<void> {
    if (!this.opened) return;
    this.set({ opened: { ...this.opened, work: { ...this.opened.work, main } }, shown: main });
    await this.check();
  }

  noteSaved(file: SourceFile): void {
    this.saved = [...this.saved.filter(({ name }) => name !== file.name), file];
  }

  goTo([shown, line]: [string, number], takesFocus: boolean): void {
    if (this.opened?.work.files.some((file) => file.name === shown)) {
      this.set({ shown, goal: { line, takesFocus } });
    }
  }

  async check(): Promise<void> {
    if (!this.opened || rulesProblem(this.locale, this.rules)) return;
    const [job, number] = [{ ...this.opened, rules: this.rules }, ++this.checks];
    this.set({ games: 0, checked: undefined, problem: undefined });
    const result = await this.checker.check(job, (games) => {
      if (number === this.checks) this.set({ games });
    });
    if (number !== this.checks) return;
    if ("key" in result) return this.set({ games: undefined, problem: result });
    try {
      const inWords = (locale: Locale) => report(locale, result.outcome, job.work);
      const reports = { en: inWords("en"), "zh-CN": inWords("zh-CN") };
      this.set({ games: undefined, checked: { job, reports } });
      const [first] = reports.en.lines;
      if (first && !this.isStale) this.goTo(first, false);
    } catch (error) {
      this.set({ games: undefined, problem: { key: "desk-broken", detail: String(error) } });
    }
  }

  stop(): void {
    this.checker.stop();
  }
}
