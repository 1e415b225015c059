// Every Python sample gets from the page what it gets from the terminal.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { check, expectAsInTerminal, sample } from "./checking";

const FOR_THE_TERMINAL: Record<string, string> = {
  "habits/reminder_timer.py": "It needs threading",
};
/** A choice of files has no folders in it, and the contract's samples are no games. */
const LEFT_OUT = ["contract/errands.py", "surroundings/keeps_files", "habits/newer_python.py"];

function filesOf(target: string): string[] {
  if (statSync(target).isFile()) return [target];
  return readdirSync(target).flatMap((name) => filesOf(join(target, name)));
}

for (const group of readdirSync(sample("")).filter((name) =>
  statSync(sample(name)).isDirectory(),
)) {
  for (const name of readdirSync(sample(group)).map((name) => `${group}/${name}`)) {
    const files = filesOf(sample(name));
    if (LEFT_OUT.includes(name) || !files.some((file) => /\.(py|ipynb)$/.test(file))) continue;
    test(name, async ({ page }) => {
      const [report, refusal] = [await check(page, files), FOR_THE_TERMINAL[name]];
      if (refusal) await expect(report).toContainText(refusal);
      else await expectAsInTerminal(report, sample(name));
    });
  }
}
