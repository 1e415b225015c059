// Reloading, several tabs, and storage that fails.

import { readFileSync } from "node:fs";
import { expect, Table, test } from "./table";

test("reloading keeps the game, its undone moves and its end", async ({ table, page }) => {
  await table.open("heaps=10&seed=1");
  await table.type("2", "1", "undo");
  await page.reload();
  await table.expectHeaps(7);
  await table.type("redo", "1", "1");
  await page.reload();
  await expect(table.talk).toContainText("The computer wins.");
  await table.press("Statistics");
  await expect(page.locator(".latest li")).toHaveCount(1);
});

test("reloading keeps a drawn game in which nobody has moved", async ({ table, page }) => {
  await table.open();
  const record = await table.download();
  await page.reload();
  expect(await table.download()).toBe(record);
});

test("two tabs that play on from one game keep both lines", async ({ table, context }) => {
  await table.open("heaps=20&two-players");
  await table.type("1");
  const other = new Table(await context.newPage());
  await other.open();
  await other.expectHeaps(19);
  await other.type("9");
  await table.type("2");
  await other.type("5");
  await table.page.reload();
  await other.page.reload();
  await table.expectHeaps(17);
  await other.expectHeaps(5);
  await other.type("2", "1", "1", "1");
  await table.type("8", "4", "2", "1", "1", "1");
  await other.press("Statistics");
  await expect(other.figures("On your own").first()).toHaveText("2");
});

test("a game that was left can be taken up again", async ({ table, page }) => {
  await table.open("heaps=10&seed=1");
  await table.type("2");
  await table.open("heaps=30");
  await table.press("Statistics");
  await table.press(page.locator(".latest button"));
  await table.expectHeaps(7);
  expect(page.url()).not.toContain("heaps=30");
});

const BROKEN_STORAGE = {
  blocked: (): void => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  },
  full: (): void => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state} it says so, plays and reloads`, async ({ table, page }) => {
    await page.addInitScript(breakStorage);
    await table.open("heaps=6&seed=1");
    await table.type("3");
    await expect(page.getByRole("alert")).toContainText("not storing games");
    await page.reload();
    await table.type("1");
    await expect(table.talk).toContainText("You win!");
    await table.press("Statistics");
    await expect(page.locator("main")).toContainText("No finished games yet.");
  });
}

test("what the first release stored still opens", async ({ table, page }) => {
  const sample: Record<string, string> = JSON.parse(
    readFileSync(new URL("samples/storage-1.json", import.meta.url), "utf8"),
  );
  const stored = { ...sample, "smartnim/1/game/1-1": '{"format":99}' };
  await table.open();
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await table.open();
  await table.expectHeaps(7);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await table.press("战绩");
  await expect(table.figures("独立完成")).toHaveText(["1", "1", "0", "100% (2/2)"]);
  await expect(page.locator("main")).toContainText("有 1 局存档无法读取");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);
});
