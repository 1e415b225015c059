// Reloading, several tabs, and storage that fails.

import { readFileSync } from "node:fs";
import { expect, type Table, test } from "./table";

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

type Stored = Record<string, string>;

const sample = (name: string): Stored =>
  JSON.parse(readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8"));

/** Opens the page in a browser that holds these items and no others. */
async function store(table: Table, items: Stored): Promise<void> {
  await table.open();
  await table.page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, items);
  await table.open();
}

test("what the first release stored still opens", async ({ table, page }) => {
  const stored = { ...sample("storage-1.json"), "smartnim/1/game/1-1": '{"format":99}' };
  await store(table, stored);
  await table.expectHeaps(7);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await table.press("战绩");
  await expect(table.figures("独立完成")).toHaveText(["1", "1", "0", "100% (2/2)"]);
  await expect(page.locator("main")).toContainText("有 1 局存档无法读取");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});

test("what the second release stored still opens", async ({ table, page }) => {
  const stored = sample("storage-2.json");
  await store(table, stored);
  await expect(page.locator(".rows")).toHaveAccessibleName(/A has 2; .*B has 3; .*C has 5/);
  await table.press("Statistics");
  await expect(page.locator(".latest li")).toHaveCount(2);
  await expect(table.figures("On your own")).toHaveText(["1", "1", "0", "100% (2/2)"]);
  await expect(page.locator("main")).toContainText(/Best streaks: 7.*Daily puzzles solved: 1/);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});
