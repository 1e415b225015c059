// Screens, languages, themes, keyboards and screen readers.

import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, type Table, test } from "./table";

const LARGEST = "18446744073709551615";

/** The tools by their place, which is the same in both languages. */
const TOOLS = { hint: 0, why: 3, review: 4, share: 5 };

async function expectUsable(page: Page, scene: string): Promise<void> {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run();
    const targets = [...document.querySelectorAll("button, input:not([hidden])")].filter((it) =>
      it.checkVisibility(),
    );
    const isSmall = ({ width, height }: DOMRect): boolean => Math.min(width, height) < 43.99;
    const boxes = [document.documentElement, ...document.querySelectorAll("dialog, .panel, .talk")];
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
      ...targets.filter((it) => isSmall(it.getBoundingClientRect())).map((it) => it.outerHTML),
      ...boxes.filter((it) => it.scrollWidth > it.clientWidth).map((it) => `wide ${it.className}`),
    ];
  });
  expect.soft(found, scene).toEqual([]);
}

async function visitEveryScene(table: Table): Promise<void> {
  const { page } = table;
  const use = (tool: keyof typeof TOOLS) => page.locator(".tool").nth(TOOLS[tool]).click();
  const go = (section: number) => page.locator("nav button").nth(section).click();
  await table.open("heaps=100&nonsense");
  await expectUsable(page, "a bad link");
  await table.openSettings();
  await expectUsable(page, "the settings");
  await table.open("heaps=6&seed=1");
  await table.type("1", "1", "1");
  await use("why");
  await expectUsable(page, "the end, with the number line");
  await use("review");
  await expectUsable(page, "the review");
  await go(3);
  await expectUsable(page, "the statistics");
  await go(1);
  await expectUsable(page, "the contents");
  await page.locator(".contents li button").nth(2).click();
  await expectUsable(page, "a chapter");
  await go(2);
  await table.type("1");
  await expectUsable(page, "a puzzle");
  await table.open("heaps=12,17&rule=wythoff");
  await use("why");
  await expectUsable(page, "the grid");
  await use("share");
  await expectUsable(page, "sharing");
  await table.open(`heaps=${LARGEST},9007199254740993,7`);
  for (const tool of ["why", "hint", "hint"] as const) await use(tool);
  await expectUsable(page, "the largest heaps in columns");
  await table.open(`heaps=${LARGEST}&rule=classic&seed=1`);
  await table.type("1234567890123456789");
  for (const tool of ["why", "review"] as const) await use(tool);
  await expectUsable(page, "the largest heap under review");
  await table.open(`heaps=${Array(26).fill(3)}&rule=moore:3`);
  await expectUsable(page, "the most heaps");
}

const SCREENS = [
  [320, 568, "en-US", "light"],
  [360, 740, "zh-CN", "dark"],
  [1024, 768, "en-US", "dark"],
  [1920, 1080, "zh-CN", "light"],
] as const;

for (const [width, height, locale, colorScheme] of SCREENS) {
  test.describe(`${width} px, ${locale}, ${colorScheme}`, () => {
    test.use({ viewport: { width, height }, locale, colorScheme });
    test("no axe violation, small target or sideways scrolling", async ({ table, page }) => {
      await visitEveryScene(table);
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await expect(page).toHaveTitle(locale === "zh-CN" ? "尼姆游戏" : "Nim");
    });
  });
}

test("the switches change language and theme in mid-game, for good", async ({ table, page }) => {
  await table.open("heaps=10&seed=1");
  await table.type("2", "hint");
  await table.press("Dark theme");
  await table.press("中文");
  await expect(table.talk).toContainText("只能等对方失误");
  await table.open();
  await expect(table.talk).toContainText("电脑拿走 1 个，剩下 7 个。");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a game is set up, played and replayed by keyboard alone", async ({ table, page }) => {
  const keys = async (...names: string[]): Promise<void> => {
    for (const name of names) await page.keyboard.press(name);
  };
  await table.open("heaps=9&two-players");
  await keys(...Array(7).fill("Tab"), "Enter");
  await keys("Tab");
  await page.keyboard.type("2 3");
  await keys("Tab", "Tab", "Enter", "Tab", "ArrowRight", "ArrowRight", "Enter");
  await expect(page.locator(".brief button")).toBeFocused();
  await keys("Tab", "End", "Escape", "Tab", "ArrowUp", "ArrowUp", "ArrowDown");
  await expect(table.announced).toHaveText("Take 1 from B and leave 2, 2?");
  await keys("Enter");
  await expect(table.announced).toHaveText(
    "Player 1 takes 1 from B, leaving 2, 2. Player 2's turn",
  );
  await keys("a", "2", "Enter", "b", "2", "Enter");
  await expect(table.announced).toContainText("Player 1 wins!");
  await expect(table.talk.getByRole("heading")).toBeFocused();
  await keys("Tab", "Tab", "Enter");
  await expect(page.getByRole("slider", { name: "Heap A has 2" })).toBeFocused();
});

test("with reduced motion the reply is there at once, and announced", async ({ table, page }) => {
  await table.open("heaps=10&seed=1");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await table.type("1");
  await expect(page.locator(".stone")).toHaveCount(7);
  await expect(table.announced).toHaveText(
    "You take 1, leaving 9. The computer takes 2, leaving 7. Your turn",
  );
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the computer lifts its stones, then takes them", async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open("heaps=10&seed=1");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await table.type("1");
  await expect(page.locator('[data-player="human"] .leaving')).toHaveCount(1);
  await page.clock.runFor(500);
  await expect(page.locator('[data-player="computer"] .lifted')).toHaveCount(2);
  await expect(page.locator(".leaving")).toHaveCount(0);
  await page.clock.runFor(2000);
  await expect(page.locator(".stone")).toHaveCount(7);
  await table.type("1", "");
  await expect(page.locator(".stone")).toHaveCount(3);
  await expect(table.talk).toContainText("The computer takes 3, leaving 3.");
});
