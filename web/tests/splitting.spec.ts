// The games that split a heap, and the wait for a table of values.

import type { Locator } from "@playwright/test";
import { expect, type Table, test } from "./table";

const item = (table: Table, heap: number, index: number): Locator =>
  table.page.locator(`[data-piece="${heap}"][data-item="${index}"]`);

/** Clicks near an item's right edge, which belongs to the gap after it. */
async function cutAfter(table: Table, heap: number, index: number): Promise<void> {
  const width = (await item(table, heap, index).boundingBox())?.width ?? 0;
  await item(table, heap, index).click({ position: { x: width * 0.9, y: width / 2 } });
}

test("pins fall where they are tapped, and the others stay where they are", async ({ table }) => {
  await table.open("rule=kayles&heaps=8&two-players");
  const lastPin = await item(table, 0, 7).boundingBox();
  await table.press(item(table, 0, 2));
  await table.press(item(table, 0, 3));
  await table.press("Knock out");
  await expect(table.talk).toContainText("Player 1 knocks out pins 3 and 4, leaving 2, 4.");
  await table.press(item(table, 1, 0));
  await table.press("Knock out");
  await expect(table.talk).toContainText("Player 2 knocks out pin 1 of B, leaving 2, 3.");
  await table.page.reload();
  await expect.poll(async () => (await item(table, 1, 2).boundingBox())?.x).toBe(lastPin?.x);
});

test("a heap is cut where it is tapped, or by the keys", async ({ table }) => {
  await table.open("rule=lasker&heaps=7&two-players");
  await cutAfter(table, 0, 1);
  await table.press("Split");
  await expect(table.talk).toContainText("Player 1 splits the heap into 2 and 5");
  await table.press(item(table, 1, 2));
  await table.press("Take");
  await expect(table.talk).toContainText("Player 2 takes 3 from B, leaving 2, 2.");

  await table.open("rule=grundy&heaps=6&two-players");
  for (let step = 0; step < 3; step++) await table.page.locator(".rows").press("ArrowRight");
  await expect(table.field).toHaveValue("4+2");
});

test("a game begins once its table is ready, and again after a reload", async ({ table }) => {
  await table.open("rule=set:squares&heaps=300000&two-players");
  await table.expectHeaps(300000);
  await table.type("4");
  await table.page.reload();
  await table.expectHeaps(299996);
});

test("a row that is too long to draw is a bar across the board", async ({ table }) => {
  await table.open("rule=kayles&heaps=500,6");
  const bar = await table.page.locator(".rows .pile").boundingBox();
  expect(bar?.width).toBeGreaterThan(250);
});

test("a tap between equal halves picks no other cut, and says why", async ({ table }) => {
  await table.open("rule=grundy&heaps=8");
  await cutAfter(table, 0, 3);
  await expect(table.field).toHaveValue("");
  await expect(table.page.locator(".refusal")).toBeVisible();
});

for (const game of ["kayles&heaps=30", "grundy&heaps=29", "lasker&heaps=9,12,7"]) {
  test(`on a short phone, no item of ${game} ever moves`, async ({ table, page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await table.open(`rule=${game}&seed=1`);
    // The first and the last place, at every frame from now on.
    const seen = await page.evaluateHandle(() => {
      const layouts = new Set<string>();
      const look = (): void => {
        const spots = [...document.querySelectorAll(".spot")];
        const boxes = [spots[0], spots.at(-1)].map((spot) => spot?.getBoundingClientRect());
        layouts.add(boxes.map((box) => [box?.x, box?.y].map((it) => Math.round(it ?? 0))).join());
        requestAnimationFrame(look);
      };
      look();
      return layouts;
    });
    for (const _round of [1, 2, 3, 4]) {
      await table.press("Hint");
      await page.locator(".rows").press("ArrowRight");
      await page.locator(".rows").press("Enter");
      await expect(page.locator(".tray")).toHaveAttribute("aria-busy", "false");
    }
    expect(await seen.evaluate((layouts) => [...layouts])).toHaveLength(1);
  });
}
