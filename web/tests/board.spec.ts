// The stones on a phone: what they show, and picking them by touch and by mouse.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./table";

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

interface Point {
  x: number;
  y: number;
}

/** A point on an element, `along` of the way from its left edge to its right. */
function pointOn(element: Locator, along = 0.5): Promise<Point> {
  return element.evaluate((it, along) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return { x: x + width * along, y: y + height / 2 };
  }, along);
}

interface Pointer {
  down(at: Point): Promise<unknown>;
  move(to: Point): Promise<unknown>;
  up(): Promise<unknown>;
}

async function finger(page: Page): Promise<Pointer> {
  const browser = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (at) => send("touchStart", at),
    move: (to) => send("touchMove", to),
    up: () => send("touchEnd"),
  };
}

async function mouse({ mouse }: Page): Promise<Pointer> {
  return {
    down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
    move: ({ x, y }) => mouse.move(x, y),
    up: () => mouse.up(),
  };
}

/** The counts that the stones drawn at full strength stand for. */
function solidStones(page: Page): Promise<number[]> {
  return page
    .locator(".place .stone")
    .evaluateAll((stones) =>
      stones
        .filter((stone) => getComputedStyle(stone).opacity === "1")
        .map((stone) => Number(stone.parentElement?.dataset.count)),
    );
}

for (const [width, height, leastCell] of [
  [375, 667, 28],
  [320, 568, 20],
  [568, 320, 20],
] as const) {
  test(`at ${width}×${height} every stone up to 100 shows, half of them solid`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const size of [10, 33, 57, 84, 100]) {
      await table.open(`heaps=${size}`);
      await expect(page.locator(".stone")).toHaveCount(size);
      expect(await solidStones(page)).toHaveLength(Math.floor(size / 2));
      for (const stone of [table.stone(0, 1), table.stone(0, size)]) {
        await expect(stone).toBeInViewport({ ratio: 0.99 });
        expect((await stone.boundingBox())?.height).toBeGreaterThanOrEqual(leastCell);
      }
    }
  });
}

test("a tap picks the winning 37 of 100, and no stone besides", async ({ table, page }) => {
  await table.open("heaps=100&seed=1");
  await table.press(table.stone(0, 37));
  await expect(table.field).toHaveValue("37");
  await expect(page.locator(".lifted")).toHaveCount(37);
  await expect(page.locator(".tally")).toHaveText("100→ 63");
});

for (const pointerOf of [finger, mouse]) {
  test(`a ${pointerOf.name} drags to every legal take and no further`, async ({ table, page }) => {
    await table.open("heaps=100&seed=1");
    const pointer = await pointerOf(page);
    await pointer.down(await pointOn(table.stone(0, 90)));
    for (let count = 1; count <= 50; count++) {
      await pointer.move(await pointOn(table.stone(0, count)));
      await expect(table.field).toHaveValue(String(count));
    }
    await pointer.move({ x: 374, y: 660 });
    await expect(table.field).toHaveValue("");
    await pointer.move({ x: 100, y: 5 });
    await expect(table.field).toHaveValue("50");
    await expect(page.locator(".refusal")).toHaveCount(0);
    await pointer.move(await pointOn(table.stone(0, 37)));
    await pointer.up();
    await expect(table.field).toHaveValue("37");
    await table.button("Take").click();
    await expect(table.talk).toContainText("You take 37, leaving 63.");
  });
}

test("a drag stays with the heap on which it began", async ({ table, page }) => {
  await table.open("heaps=5,5&rule=classic");
  const pointer = await finger(page);
  await pointer.down(await pointOn(table.stone(0, 1)));
  await pointer.move(await pointOn(table.stone(1, 4)));
  await pointer.up();
  await expect(table.field).toHaveValue("A4");
});

test("only the listed amounts are solid, and a drag skips the rest", async ({ table, page }) => {
  await table.open("heaps=10&rule=set:1,3,4");
  expect(await solidStones(page)).toEqual([4, 3, 1]);
  const pointer = await mouse(page);
  await pointer.down(await pointOn(table.stone(0, 1)));
  await pointer.move(await pointOn(table.stone(0, 2)));
  await expect(table.field).toHaveValue("1");
  await pointer.move(await pointOn(table.stone(0, 3)));
  expect(await solidStones(page)).toEqual([4, 3, 2, 1]);
  await expect(page.locator(".refusal")).toHaveCount(0);
});

test("stones that do not fit lie in a pile, which is picked in proportion", async ({
  table,
  page,
}) => {
  await table.open("heaps=1003&two-players");
  await table.type("3");
  await table.expectHeaps(1000);
  const pile = page.locator(".pile");
  const loose = await page.locator(".place .stone").count();
  await expect(pile).toHaveText(`+${1000 - loose}`);
  const stonesIn = async (part: string): Promise<number> => {
    const start = await pointOn(pile.locator(part), 0);
    const [left, right] = [await pointOn(pile, 0), await pointOn(pile, 1)];
    return loose + ((1000 - loose) * (right.x - start.x)) / (right.x - left.x);
  };
  expect(await stonesIn(".within-reach")).toBeCloseTo(500, 0);
  const { x, y } = await pointOn(pile, 0.75);
  await page.mouse.click(x, y);
  const picked = Number(await table.field.inputValue());
  expect(picked).toBeCloseTo(loose + (1000 - loose) / 4, -1);
  expect(await stonesIn(".picked")).toBeCloseTo(picked, 0);
});

test("a heap that starts in a pile is shown whole from 100 down", async ({ table, page }) => {
  await table.open("heaps=5000&rule=classic&two-players");
  await table.type("4899");
  await expect(page.locator(".pile")).toBeVisible();
  await table.type("1");
  await expect(page.locator(".place .stone")).toHaveCount(100);
});

test("a tray with too many heaps scrolls to the computer's move", async ({ table, page }) => {
  await table.open(`heaps=${Array(25).fill(200)},3000&rule=classic&seed=1`);
  await expect(page.locator('[data-heap="25"]')).not.toBeInViewport();
  await table.type("a1");
  await expect(table.talk).toContainText("from Z");
  await expect(page.locator('[data-heap="25"]')).toBeInViewport({ ratio: 0.6 });
});

test("a finger that scrolls the tray picks nothing", async ({ table, page }) => {
  await table.open(`heaps=${Array(26).fill(200)}&rule=classic`);
  const pointer = await finger(page);
  const { x, y } = await pointOn(table.stone(3, 4));
  await pointer.down({ x, y });
  for (const up of [8, 20, 60, 150]) await pointer.move({ x, y: y - up });
  await pointer.up();
  await expect(page.locator('[data-heap="0"]')).not.toBeInViewport();
  await expect(table.field).toHaveValue("");
});

test("typing replaces a refused or hinted move, and goes on with its own", async ({
  table,
  page,
}) => {
  await table.open("heaps=100&seed=1");
  for (const _twice of [1, 2]) {
    await page.keyboard.type("77");
    await expect(table.field).toHaveValue("77");
    await page.keyboard.press("Enter");
    await expect(table.talk).toContainText("at most 50");
  }
  await table.type("hint", "hint");
  await expect(table.field).toHaveValue("37");
  await page.keyboard.type("12");
  await expect(table.field).toHaveValue("12");
  await table.press(table.stone(0, 9));
  await table.press(table.field);
  await page.keyboard.type("5");
  await expect(table.field).toHaveValue("5");
});

test("choosing another rule keeps the typed heaps", async ({ table, page }) => {
  await table.open();
  await table.openSettings();
  await page.getByRole("textbox", { name: "Heaps" }).fill("3 4 5");
  await table.showMoreSettings();
  await table.press(page.getByRole("radio", { name: "Classic Nim" }));
  await table.press("Start");
  await table.expectHeaps(3, 4, 5);
});

test("a tap on a dialog's backdrop closes it and presses nothing", async ({ table, page }) => {
  await table.open("heaps=10");
  const { x, y } = await pointOn(table.button("Dark theme"));
  await table.press("Share");
  const pointer = await mouse(page);
  await pointer.down(await pointOn(page.locator("#dialog-title")));
  await pointer.move({ x, y });
  await pointer.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.touchscreen.tap(x, y);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(table.button("Dark theme")).toHaveAttribute("aria-pressed", "false");
});
