// What must be in view without scrolling, on every shape of screen and in every kind of game.

import type { Page } from "@playwright/test";
import { expect, test } from "./table";

const LARGEST = "18446744073709551615";

/** The turn or the result, the last move, and the controls. */
const ALWAYS = ".talk h2, .talk .step:not(.earlier), .dock > *, .tool";

/** Whatever is cut off by the screen or by a box around it, and numbers broken over two lines. */
function faults(page: Page, selector: string): Promise<string[]> {
  return page.evaluate(async (selector) => {
    const isCut = (element: Element): Promise<boolean> =>
      new Promise((resolve) => {
        new IntersectionObserver(([seen]) =>
          resolve(!seen || seen.intersectionRatio < 0.97),
        ).observe(element);
      });
    // The tray is laid out one frame after its size changes.
    for (const _frame of [1, 2]) await new Promise(requestAnimationFrame);
    const elements = [...document.querySelectorAll(selector)];
    const cut = await Promise.all(elements.map(isCut));
    const found = elements.filter((_, at) => cut[at]).map((it) => `cut: ${it.outerHTML}`);

    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (!text.parentElement?.closest(".stage")) continue;
      for (const { 0: number, index } of text.textContent?.matchAll(/\d{2,}/g) ?? []) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + number.length);
        if (range.getClientRects().length > 1) found.push(`broken: ${number}`);
      }
    }
    for (const box of document.querySelectorAll("html, .tally, .hand input")) {
      if (box.scrollWidth > box.clientWidth)
        found.push(`too wide: ${box.tagName}.${box.className}`);
    }
    if (document.documentElement.scrollHeight > innerHeight) found.push("the page scrolls");
    return found;
  }, selector);
}

const GAMES = [
  ["heaps=100", "10"],
  ["heaps=20000000", "1"],
  [`heaps=${LARGEST}`, "1234567890123456789"],
  ["heaps=3,4,5,6&rule=classic", "a1"],
  ["heaps=9,12,15,7,20,11&rule=moore:2", "a1 b2"],
  ["heaps=60,100&rule=wythoff", "a1"],
  [`heaps=${Array(26).fill(3)}&rule=classic`, "a1"],
] as const;

const SCREENS = [
  [320, 568, "en-US"],
  [320, 568, "zh-CN"],
  [568, 320, "en-US"],
  [568, 320, "zh-CN"],
  [375, 667, "en-US"],
  [844, 390, "zh-CN"],
  [768, 1024, "en-US"],
  [1280, 600, "zh-CN"],
] as const;

for (const [width, height, locale] of SCREENS) {
  test.describe(`${width}×${height}, ${locale}`, () => {
    test.use({ viewport: { width, height }, locale });
    const expectInView = async (page: Page, scene: string, ...more: string[]): Promise<void> => {
      for (const selector of more) await page.locator(selector).first().waitFor();
      expect.soft(await faults(page, [ALWAYS, ...more].join()), scene).toEqual([]);
    };
    const use = (page: Page, tool: "hint" | "why" | "review"): Promise<void> =>
      page.locator(".tool").nth({ hint: 0, why: 3, review: 4 }[tool]).click();

    test("the turn and the computer's move are in view", async ({ table, page }) => {
      const reply = '.talk .step[data-player="computer"]';
      for (const [game, move] of GAMES) {
        await table.open(`${game}&seed=1`);
        await table.field.fill(move);
        await expectInView(page, `${game}, typed`, ".tray");
        await table.field.press("Enter");
        await expectInView(page, `${game}, answered`, ".tray", reply);
        await use(page, "hint");
        await expectInView(page, `${game}, hinted`, ".tray", reply);
        await use(page, "why");
        await expectInView(page, `${game}, explained`, ".why h2", reply);
      }
    });

    if (height > width) {
      test("the set-up shows its three questions at once", async ({ table, page }) => {
        await table.open();
        await table.openSettings();
        const asked = page.locator("form > :is(.entry, fieldset), summary, .sheet-foot");
        await expect(asked).toHaveCount(5);
        expect(await faults(page, "dialog form > *")).toEqual([]);
        expect(
          await page.locator("dialog").evaluate((it) => it.scrollHeight - it.clientHeight),
        ).toBe(0);
      });
    }

    test("the result and the review are in view", async ({ table, page }) => {
      await table.open("heaps=6&seed=1");
      await table.type("1", "1", "1");
      await expectInView(page, "the result", ".result", ".lesson");
      await use(page, "review");
      await expectInView(page, "the review", ".tray", ".review [aria-current]", ".talk .coach");
      for (const _move of [2, 3, 4, 5]) await page.locator(".dock button").last().click();
      await expectInView(page, "the review's last move", ".review li:last-child [aria-current]");
    });

    test("the verdict on a puzzle of six heaps is in view", async ({ table, page }) => {
      await table.open("rule=moore:4");
      await page.locator("nav button").nth(2).click();
      await expect.poll(async () => (await table.heaps()).length).toBeGreaterThanOrEqual(6);
      await table.type("a1");
      await expectInView(page, "the verdict", ".tray");
      await expect(page.locator(".lesson")).toBeInViewport({ ratio: height > 320 ? 0.97 : 0.5 });
      await page.locator("nav button").first().click();
      await expectInView(page, "the game after it", ".tray");
    });
  });
}
