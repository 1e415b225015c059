// The page as a player uses it. Every test fails on a console error or a request.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { pageUrl } from "../tools/browsers.js";

export { expect };

/** Runs the terminal program, which `cargo build` must have built. */
export function smartnim(flags: string[], input = ""): string {
  const built =
    process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
  const env = { ...process.env, SMARTNIM_HOME: base.info().outputPath("home") };
  return execFileSync(`${built}/debug/smartnim`, flags, { input, env, encoding: "utf8" });
}

export class Table {
  constructor(
    readonly page: Page,
    private readonly hasTouch = false,
  ) {}

  /** Loads the page afresh, as a link from elsewhere does. */
  async open(fragment = ""): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`${pageUrl}#${fragment}`);
    await this.page.locator(".heap, .rows, .says").first().waitFor();
  }

  /** A second tab of the same browser, opened without a link. */
  async another(): Promise<Table> {
    const other = new Table(await this.page.context().newPage(), this.hasTouch);
    await other.open();
    return other;
  }

  get talk(): Locator {
    return this.page.locator(".talk");
  }

  get field(): Locator {
    return this.page.locator(".hand input");
  }

  get announced(): Locator {
    return this.page.locator("main").getByRole("status");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(target: string | Locator): Promise<void> {
    const control = typeof target === "string" ? this.button(target) : target;
    await (this.hasTouch ? control.tap() : control.click());
  }

  /** The stone that selects `count` from a heap. */
  stone(heap: number, count: number | string): Locator {
    return this.page.locator(`[data-heap="${heap}"] .place[data-count="${count}"]`);
  }

  async type(...moves: string[]): Promise<void> {
    for (const move of moves) {
      await this.field.fill(move);
      await this.field.press("Enter");
    }
  }

  async heaps(): Promise<string[]> {
    const heaps = this.page.locator(".heap");
    await heaps.first().waitFor();
    return heaps.evaluateAll((all) => all.map((heap) => heap.dataset.size ?? ""));
  }

  async expectHeaps(...sizes: (number | string)[]): Promise<void> {
    await expect.poll(() => this.heaps()).toEqual(sizes.map(String));
  }

  async openSettings(): Promise<void> {
    await this.press(this.page.locator(".brief button"));
  }

  async showMoreSettings(): Promise<void> {
    await this.press(this.page.locator("summary"));
  }

  async download(): Promise<string> {
    await this.press("Share");
    const download = this.page.waitForEvent("download");
    await this.press("Download");
    const record = readFileSync(await (await download).path(), "utf8");
    await this.press("Close");
    return record;
  }

  async upload(name: string, buffer: Buffer): Promise<void> {
    await this.press("Share");
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open a record");
    await (await chooser).setFiles({ name, buffer, mimeType: "application/json" });
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  /** Games, won, lost and winning moves found, for each kind of game under a heading. */
  figures(heading: string): Locator {
    return this.page.locator(".results", { hasText: heading }).locator("dd");
  }
}

export const test = base.extend<{ table: Table }>({
  table: async ({ context, page, hasTouch }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.isNavigationRequest()) faults.push(`requested ${request.url()}`);
    });
    await use(new Table(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
