// What the tests of the checking page share.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, type Locator, type Page } from "@playwright/test";

export const path = (relative: string) =>
  fileURLToPath(new URL(`../../../${relative}`, import.meta.url));

export const pageUrl = new URL("../../../dist/smartnim-check.html", import.meta.url).href;
export const sample = (name: string) => path(`crates/smartnim-run/tests/samples/${name}`);

/** The page's example, and the same with its mistake mended. */
export const example = readFileSync(path("web/check/examples/en.py"), "utf8");
export const correct = example.replace("heap // 2 + 1:", "max(1, heap // 2):");

export const CHECK_MILLISECONDS = 200_000;

export const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});

export async function finished(page: Page): Promise<Locator> {
  const report = page.locator("[data-verdict]");
  await expect(report).toBeVisible({ timeout: CHECK_MILLISECONDS });
  return report;
}

/** Opens the page, chooses the files, and waits for what it says of them. */
export async function check(page: Page, files: Parameters<Page["setInputFiles"]>[1]) {
  await page.goto(pageUrl);
  await page.setInputFiles("input[type=file]", files);
  return finished(page);
}

interface Remark {
  kind: string;
  message: string;
  cause?: { message: string } | null;
  source_line?: { text: string } | null;
}

/** Expects of a report all that `smartnim check` says of the program at `target`. */
export async function expectAsInTerminal(report: Locator, target: string): Promise<void> {
  const { stdout } = spawnSync(
    path("target/debug/smartnim"),
    ["check", "--json", "--lang", "en", target],
    { encoding: "utf8" },
  );
  const [program] = JSON.parse(stdout).programs;
  await expect(report).toHaveAttribute("data-verdict", program.verdict);
  await expect(report.locator(".fault.fail")).toHaveCount(program.findings.length);
  await expect(report.locator(".fault.missing")).toHaveCount(program.notes.length);
  const remarks: Remark[] = [...program.findings, ...program.notes, program.reason].filter(Boolean);
  for (const { kind, message, cause, source_line } of remarks) {
    // These may quote Python's own words, which differ from version to version.
    if (!/^crash|^fails-to-start/.test(kind)) await expect(report).toContainText(message);
    if (cause) await expect(report).toContainText(cause.message);
    if (source_line)
      await expect(report.locator(".fault", { hasText: source_line.text })).not.toHaveCount(0);
  }
}
