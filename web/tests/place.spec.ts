// The player's place: the same in every tab, after a reload, on the next visit and after Back.

import type { Page } from "@playwright/test";
import { pageUrl } from "../tools/browsers.js";
import { expect, type Table, test } from "./table";

const fragment = (page: Page): string => new URL(page.url()).hash;

/** Wins `heaps=20&seed=5` from after its first move, 5, without help. */
async function finishWinning(table: Table): Promise<void> {
  for (const lost of [7, 3, 1]) await table.type(String(Number(await table.heaps()) - lost));
  await expect(table.talk).toContainText("You win!");
}

async function expectOneWin(table: Table): Promise<void> {
  await table.press("Statistics");
  await expect(table.page.locator(".latest li")).toHaveCount(1);
  await expect(table.figures("On your own")).toHaveText(["1", "1", "0", "100% (4/4)"]);
}

const DETOURS: Record<string, (table: Table) => Promise<void>> = {
  "a chapter": async (table) => {
    await table.press("Learn");
    await table.press(table.page.getByRole("button", { name: "Up to half" }));
  },
  "the puzzles": (table) => table.press("Puzzles"),
};

for (const [detour, leave] of Object.entries(DETOURS)) {
  test(`a tab stays in ${detour} while another wins its game`, async ({ table, page }) => {
    await table.open("heaps=20&seed=5");
    await table.type("5");
    await leave(table);
    const shown = await page.locator("main > :first-child").innerText();
    const other = await table.another();
    await other.press("Play");
    await finishWinning(other);
    expect(await page.locator("main > :first-child").innerText()).toBe(shown);
    await table.press("Play");
    await expect(table.talk).toContainText("You win!");
    await expectOneWin(table);
  });
}

test("a second window in sight follows each move", async ({ table }) => {
  await table.open("heaps=20&seed=5");
  await table.type("5");
  const other = await table.another();
  await finishWinning(other);
  await expect(table.talk).toContainText("You win!");
  await expectOneWin(table);
});

test("a move meant for a board that has changed unseen is not made", async ({ table, page }) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await table.open("heaps=20&two-players");
  await table.type("1");
  await (await table.another()).type("9");
  await table.field.press("Enter");
  await table.expectHeaps(10);
});

for (const changed of ["lang=en", "heaps=20&seed=5&lang=en"]) {
  test(`Back from #${changed} finds the game as it now stands`, async ({ table, page }) => {
    await table.open("heaps=20&seed=5");
    await page.goto(`${pageUrl}#${changed}`);
    await table.type("5");
    await finishWinning(table);
    await page.goBack();
    await expect.poll(() => fragment(page)).toBe("#heaps=20&seed=5");
    await expect(table.talk).toContainText("You win!");
    await expectOneWin(table);
  });
}

test("Back shows a game that a later visit has finished", async ({ table, page }) => {
  await table.open("heaps=20&seed=5");
  await table.type("5");
  await table.open();
  await finishWinning(table);
  await page.goBack();
  await page.goBack();
  await expect(table.talk).toContainText("You win!");
  await expectOneWin(table);
});

test("undo after the end begins a new game, and the win stays unaided", async ({ table }) => {
  await table.open("heaps=20&seed=5");
  await table.type("5");
  await finishWinning(table);
  await table.press("Undo");
  await expect(table.talk).toContainText("keeps its result");
  await expect(table.button("Redo")).toBeDisabled();
  await table.press("Statistics");
  await expect(table.figures("On your own")).toHaveText(["1", "1", "0", "100% (4/4)"]);
});

test("#daily follows the days, and remembers tries, hints and the solution", async ({
  table,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 5, 12));
  await table.open("daily");
  await table.type("1");
  await page.reload();
  await table.press("Hint");
  await DETOURS["a chapter"]?.(table);
  await table.open("daily");
  await table.type("3");
  const line = /2027-01-05.*solved in 2 tries, one hint/;
  await expect(page.locator(".to-copy")).toContainText(line);
  await page.reload();
  await expect(page.locator(".to-copy")).toContainText(line);
  expect(fragment(page)).toBe("#daily");
  await page.clock.setFixedTime(new Date(2027, 0, 6, 12));
  await page.reload();
  await expect(page.locator(".heading")).toContainText("2027-01-06");
  await expect(table.field).toBeVisible();
});

test("a chapter is reopened at its step, and Back goes through the steps", async ({
  table,
  page,
}) => {
  await table.open();
  await DETOURS["a chapter"]?.(table);
  await table.press("Skip");
  expect(fragment(page)).toBe("#learn=half&step=2");
  await page.goBack();
  await expect(page.locator("progress")).toHaveAttribute("value", "0");
  await page.goBack();
  await expect(page.locator(".contents")).toBeVisible();
  await page.evaluate(() => history.go(2));
  await expect(page.locator("progress")).toHaveAttribute("value", "1");
  for (const link of ["", "learn=half"]) {
    await table.open(link);
    expect(fragment(page)).toBe("#learn=half&step=2");
  }
});

test("Back leads from the statistics to the game", async ({ table, page }) => {
  await table.open("heaps=20");
  await table.press("Statistics");
  await page.goBack();
  await table.expectHeaps(20);
});

test("the puzzles and their rule are there on reopening", async ({ table, page }) => {
  await table.open();
  await table.press("Puzzles");
  await table.openSettings();
  await table.press(page.getByRole("radio", { name: "Wythoff's game" }));
  await table.press("Start");
  await table.open();
  await expect(table.talk).toContainText("Puzzle 1");
  await expect(page.locator(".brief")).toContainText("Wythoff's game");
  await table.open("heaps=10");
  await table.press("Puzzles");
  await expect(page.locator(".brief")).toContainText("Wythoff's game");
});

test("a game that was only set up is there on reopening", async ({ table, page }) => {
  await table.open();
  await table.openSettings();
  await page.getByRole("textbox", { name: "Heaps" }).fill("77");
  await table.press(page.getByRole("radio", { name: "Dumb" }));
  await table.press("Start");
  await table.open();
  await table.expectHeaps(77);
  await expect(page.locator(".brief")).toContainText("Dumb");
});

test("giving up on a long table shows no other game in its place", async ({ table, page }) => {
  await table.open("heaps=10");
  await table.type("1");
  const link = `${pageUrl}#rule=grundy&heaps=4000000`;
  for (const arrive of [() => page.goto(link), () => page.reload()]) {
    await arrive();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await table.press("Close");
    await expect(page.locator(".not-opened")).toBeVisible();
    await expect(page.locator(".tray")).toHaveCount(0);
    expect(page.url()).toBe(link);
  }
  await table.press("Play");
  await table.expectHeaps(7);
});

test("giving up on a set-up's long table leaves the set-up and the game", async ({
  table,
  page,
}) => {
  await table.open("heaps=10&rule=grundy");
  await table.openSettings();
  await page.getByRole("textbox", { name: "Heaps" }).fill("4000000");
  await table.press("Start");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("textbox", { name: "Heaps" })).toHaveValue("4000000");
  await table.press("Close");
  await expect(page.locator(".stone")).toHaveCount(10);
});

test("a language with a region keeps the link's game", async ({ table, page }) => {
  await table.open("heaps=3,4,5&rule=classic&lang=zh-CN");
  await table.expectHeaps(3, 4, 5);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
