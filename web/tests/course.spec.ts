// The course, the daily puzzle, stored progress and presenting.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, smartnim, type Table, test } from "./table";

const KEY = "smartnim/1/progress";
const SAMPLE = readFileSync(
  new URL("../../crates/smartnim-game/tests/samples/progress-1.json", import.meta.url),
  "utf8",
);

/** Puts a text where progress is stored, as another visit would have. */
async function storeProgress(table: Table, text: string): Promise<void> {
  await table.open();
  await table.page.evaluate(
    ([key = "", value = ""]) => localStorage.setItem(key, value),
    [KEY, text],
  );
}

const stored = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => ({ ...localStorage }));

/** Lets the computer start from equal heaps, and copies it. */
async function winMirrorDuel(table: Table): Promise<void> {
  await table.open("learn=mirror&step=5");
  await table.press("The computer starts");
  while (await table.field.isVisible()) {
    const [a = 0, b = 0] = (await table.heaps()).map(Number);
    await table.type(`${a > b ? "a" : "b"}${Math.abs(a - b)}`);
  }
  await expect(table.page.locator(".says")).toContainText("You beat Smart");
}

/** The smallest text on the screen, as a share of the window's height. */
function smallestText(page: Page): Promise<number> {
  return page.evaluate(() => {
    const sizes = [...document.querySelectorAll("main :not(.unseen, .unseen *, .caret)")]
      .filter((it) => it.getClientRects().length > 0)
      .filter((it) => [...it.childNodes].some((node) => node instanceof Text && node.data.trim()))
      .map((it) => {
        const scale = it instanceof SVGGraphicsElement ? (it.getScreenCTM()?.a ?? 1) : 1;
        return Number.parseFloat(getComputedStyle(it).fontSize) * scale;
      });
    return Math.min(...sizes) / innerHeight;
  });
}

/** Calls `look` at every card of the course, going on with `forward`. */
async function walk(page: Page, forward: () => Promise<void>, look: () => Promise<void>) {
  const seen = new Set<string>();
  for (let last = ""; last !== (await page.locator("main").innerHTML()); ) {
    last = await page.locator("main").innerHTML();
    seen.add(await page.locator(".heading h2").innerText());
    await look();
    await forward();
  }
  expect(seen.size).toBe(JSON.parse(smartnim(["learn", "--list", "--json"])).chapters.length);
}

test("a wrong mark is played out, and a reload stays at the step", async ({ table, page }) => {
  await table.open();
  await table.press("Learn");
  await table.press(page.getByRole("button", { name: "Up to half" }));
  await table.press("Skip");
  await page.reload();
  expect(page.url()).toContain("#learn=half&step=2");
  await table.press("Won");
  await table.type("1");
  await expect(page.locator(".says")).toContainText("You started from 1 and lost");
  await table.press("Play");
  expect(page.url()).not.toContain("learn");
});

test("format 1 of progress opens, and a finished chapter joins it", async ({ table, page }) => {
  await storeProgress(table, SAMPLE);
  await winMirrorDuel(table);
  expect((await stored(page))[KEY]).toBe(SAMPLE.replace('"half",', '"half","mirror",'));
  await table.press("Puzzles");
  await expect(table.talk).toContainText("best 7");
  await table.press("Learn");
  await expect(page.locator(".contents")).toContainText("3 of");
});

test("progress that cannot be read is never written over", async ({ table, page }) => {
  await storeProgress(table, '{"format":3}');
  await winMirrorDuel(table);
  await expect(page.locator(".problem")).toContainText("later version");
  expect((await stored(page))[KEY]).toBe('{"format":3}');
  await storeProgress(table, SAMPLE.slice(0, 40));
  await winMirrorDuel(table);
  expect(Object.values(await stored(page))).toContain(SAMPLE.slice(0, 40));
  expect((await stored(page))[KEY]).toContain('["mirror"]');
});

test("the daily puzzle has the terminal's line to share", async ({ table, page }) => {
  await table.open("daily=2027-01-05");
  await table.type("3");
  const printed = smartnim(["puzzle", "--daily", "2027-01-05", "--lang", "en"], "3\n");
  await expect(page.locator(".to-copy")).toContainText(printed.trim().split("\n").at(-1) ?? "?");
  await table.open("daily=2027-02-30");
  await expect(page.getByRole("alert")).toContainText("calendar");
});

test("a lost game leads to its chapter, and a win is cheered", async ({ table, page }) => {
  await table.open("heaps=2");
  await table.type("1");
  await expect(table.talk).toContainText("New achievement!");
  await table.open("heaps=3");
  await table.type("1", "1");
  await table.press(page.locator(".invitation"));
  await expect(page.locator(".heading")).toContainText("Up to half");
});

test("every card fits a phone in Chinese", async ({ table, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await table.open("learn&lang=zh");
  const skip = (): Promise<void> => table.button("跳过").dispatchEvent("click");
  await walk(page, skip, async () => {
    const size = await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]);
    expect(size, page.url()).toEqual([360, 640]);
  });
});

/** How many lines of text there are, and which of them no box and no edge of the window cuts. */
function lines(page: Page): Promise<{ all: number; whole: number[] }> {
  return page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const isWhole: boolean[] = [];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const parent = text.parentElement;
      if (!parent?.closest("main") || parent.closest(".unseen, .caret, sup, .tray, svg")) continue;
      const range = new Range();
      range.selectNode(text);
      for (const line of range.getClientRects()) {
        let fits = line.bottom <= innerHeight + 1;
        for (let box: Element | null = parent; box; box = box.parentElement) {
          if (getComputedStyle(box).overflowY === "visible") continue;
          const { top, bottom } = box.getBoundingClientRect();
          fits &&= line.top >= top - 3 && line.bottom <= bottom + 3;
        }
        isWhole.push(fits);
      }
    }
    return { all: isWhole.length, whole: isWhole.flatMap((fits, at) => (fits ? [at] : [])) };
  });
}

/** Presses → until every line of what is presented has been in view. */
async function expectAllReached(page: Page): Promise<void> {
  const [shown, seen] = [await page.locator("main").innerText(), new Set<number>()];
  for (let presses = 0; presses < 10; presses++) {
    const { all, whole } = await lines(page);
    for (const line of whole) seen.add(line);
    if (seen.size === all) return;
    await page.keyboard.press("ArrowRight");
    expect(await page.locator("main").innerText(), page.url()).toBe(shown);
  }
  throw new Error(`Something stays cut off at ${page.url()}`);
}

test("→ scrolls to the XOR row of a table that is too long to present", async ({ table, page }) => {
  await table.open("rule=classic&heaps=3,9,14,21,30,40,7,8,9");
  await table.press("Why");
  await table.press("Present");
  await expect(page.locator("tfoot")).not.toBeInViewport();
  await expectAllReached(page);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("thead")).toBeInViewport();
});

test("when presenting, ← takes back what one → has shown", async ({ table, page }) => {
  await table.open("learn=half&step=2");
  await table.press("Present");
  const cards: string[] = [];
  for (const _press of Array(8)) {
    cards.push(await page.locator(".lesson-card").innerText());
    await page.keyboard.press("ArrowRight");
  }
  for (const card of cards.reverse()) {
    await page.keyboard.press("ArrowLeft");
    expect(await page.locator(".lesson-card").innerText()).toBe(card);
  }
});

test("presenting reaches every line by →, and none is under 3% of the height", async ({
  table,
  page,
}) => {
  const forward = (): Promise<void> => page.keyboard.press("ArrowRight");
  const look = async (): Promise<void> => {
    expect(await smallestText(page), page.url()).toBeGreaterThanOrEqual(0.03);
    await expectAllReached(page);
  };
  await table.open("learn");
  await table.press("Present");
  await walk(page, forward, look);
  const figures = {
    "heaps=50": ".hop",
    "rule=classic&heaps=3,4,5": "h3:has-text('After the move')",
    "rule=classic&heaps=3,9,14,21,30": "h3:has-text('After the move')",
    "rule=wythoff&heaps=9,14": ".hop",
  };
  for (const [link, revealed] of Object.entries(figures)) {
    await table.open(link);
    await table.press("Why");
    await table.press("Present");
    await expect(page.locator(revealed)).toHaveCount(0);
    await forward();
    await expect(page.locator(revealed)).toHaveCount(1);
    await forward();
    await look();
  }
  await expect(page.locator("text.pair").first()).toHaveText("(1, 2)");
  await page.keyboard.press("Escape");
  await expect(page.locator(".why")).toBeVisible();
});
