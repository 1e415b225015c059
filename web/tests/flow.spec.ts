// Results that must not be lost or doubled, and presses that must not act twice.

import type { Locator } from "@playwright/test";
import { pageUrl } from "../tools/browsers.js";
import { expect, test } from "./table";

test("a move that storage refused survives a reload", async ({ table, page }) => {
  await table.open("heaps=20&two-players");
  await table.type("1");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await table.type("9");
  await page.reload();
  await table.expectHeaps(10);
});

test("a link that was begun before offers to go on", async ({ table, page }) => {
  await table.open("heaps=10");
  await table.type("3");
  const left = await table.heaps();
  await table.open("heaps=11");
  await expect(page.locator(".offer")).toHaveCount(0);
  await table.open("heaps=10");
  await table.expectHeaps(10);
  await expect(page.locator(".offer")).toContainText(`10 → ${left} in 2 moves`);
  await table.press("Go on with it");
  await table.expectHeaps(...left);
  await expect(page.locator(".offer")).toHaveCount(0);
});

test("undo in a game from the statistics keeps its result", async ({ table, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 5, 14, 30));
  await table.open("heaps=4&seed=1");
  await table.type("2", "1");
  await table.press("Statistics");
  const row = page.locator(".latest button");
  await expect(row).toContainText(/4 → 0 in 3 moves.*5 Jan 2027.*14:30/);
  await table.press(row);
  await table.press("Undo");
  await expect(table.talk).toContainText("keeps its result");
  await table.expectHeaps(1);
  await table.press("Statistics");
  await expect(table.figures("On your own")).toHaveText(["1", "0", "1", "0% (0/1)"]);
});

test("settings after a question mark are a link too", async ({ table, page }) => {
  await page.goto(`${pageUrl}?from=mail&heaps=10&rule=classic#rule=max:3`);
  await table.expectHeaps(10);
  await expect(page.locator(".brief")).toContainText("Up to 3");
  expect(page.url()).toBe(`${pageUrl}?from=mail#heaps=10&rule=max:3`);
});

test("retry and review can be typed after the game", async ({ table, page }) => {
  await table.open("heaps=4&seed=1");
  await table.type("2", "retry");
  await expect(table.talk).toContainText("only after the game");
  await table.type("1");
  await page.keyboard.type("review\n");
  await expect(table.talk).toContainText("Move 1");
  await page.keyboard.type("retry\n");
  await expect(table.talk).toContainText("Your turn");
  await table.expectHeaps(4);
});

test.describe("a double press", () => {
  /** Time stands still for events until a test lets it pass, however busy the machine is. */
  const setTime = (time: number): void =>
    void Object.defineProperty(Event.prototype, "timeStamp", { value: time, configurable: true });
  test.beforeEach(({ page }) => page.addInitScript(setTime, 0));

  const twice = {
    tap: (control: Locator) => control.dblclick(),
    Enter: async (control: Locator) => {
      await control.press("Enter");
      await control.page().keyboard.press("Enter");
    },
  };

  for (const [press, pressTwice] of Object.entries(twice)) {
    test(`of ${press} leaves the other player's forced move`, async ({ table, page }) => {
      await table.open("heaps=4&two-players");
      await table.field.fill("1");
      await pressTwice(table.button("Take"));
      await table.expectHeaps(3);
      await page.evaluate(setTime, 1000);
      await pressTwice(table.button("Take"));
      await table.expectHeaps(2);
    });

    test(`of ${press} leaves the result and a puzzle's verdict`, async ({ table }) => {
      await table.open("heaps=2&seed=1");
      await pressTwice(table.button("Take"));
      await expect(table.talk).toContainText("You win!");
      await table.press("Puzzles");
      await table.field.fill("1");
      await pressTwice(table.button("Take"));
      await expect(table.button("Next puzzle")).toBeVisible();
    });

    test(`of ${press} still undoes twice`, async ({ table, page }) => {
      await table.open("heaps=20&two-players");
      await table.type("1", "2", "3");
      await page.evaluate(setTime, 1000);
      await pressTwice(table.button("Undo"));
      await table.expectHeaps(19);
    });
  }

  test("on a stone or a pin picks what one tap does", async ({ table, page }) => {
    await table.open("heaps=20");
    await table.stone(0, 5).dblclick();
    await expect(table.field).toHaveValue("5");
    await table.open("heaps=8&rule=kayles");
    await page.locator('[data-item="2"]').dblclick();
    await expect(page.locator(".lifted")).toHaveCount(1);
  });

  test("on Start presses nothing under the dialog", async ({ table, page }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await table.open();
    const hint = await table.button("Hint").boundingBox();
    await table.openSettings();
    const start = await table.button("Start").boundingBox();
    if (!hint || !start) throw new Error("Both buttons are drawn");
    const middle = (from: "x" | "y", size: "width" | "height"): number =>
      (Math.max(hint[from], start[from]) +
        Math.min(hint[from] + hint[size], start[from] + start[size])) /
      2;
    await page.mouse.dblclick(middle("x", "width"), middle("y", "height"));
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(JSON.parse(await table.download()).hints).toBe(0);
  });
});
