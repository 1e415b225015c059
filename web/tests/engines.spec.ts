// What has to work in Firefox and WebKit too. Every other test runs in Chromium.

import { expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { declarations, isNeeded } from "./features";
import { type DrivenBrowser, ENGINES, type Engine, test } from "./webdriver";

async function expectText(driven: DrivenBrowser, selector: string, text: string): Promise<void> {
  await expect.poll(() => driven.text(selector)).toContain(text);
}

/** Waits for the stones to come to rest, since until then a tap only ends their animation. */
async function expectHeap(driven: DrivenBrowser, size: number): Promise<void> {
  await expect.poll(() => driven.text('.tray[aria-busy="false"] .tally')).toBe(String(size));
}

/** The declarations that the browser would drop, each with its variables filled in. */
function dropped(all: [string, string][]): string[] {
  const root = getComputedStyle(document.documentElement);
  const fill = (value: string): string =>
    value.replace(/var\((--[\w-]+)\)/g, (whole, name) => root.getPropertyValue(name) || whole);
  return all
    .filter(([property, value]) => !CSS.supports(property, fill(value)))
    .map(([property, value]) => `${property}: ${value}`);
}

interface GridRoom {
  /** Of the window's height. */
  share: number;
  covered: string[];
}

function gridRoom(): GridRoom {
  const grid = document.querySelector(".grid rect")?.getBoundingClientRect() ?? new DOMRect();
  const covered = [...document.querySelectorAll(".legend, .says, .tray, .dock, .tool, h2")]
    .filter((part) => {
      const { top, right, bottom, left } = part.getBoundingClientRect();
      return top < grid.bottom && bottom > grid.top && left < grid.right && right > grid.left;
    })
    .map((part) => part.className);
  return { share: grid.height / innerHeight, covered };
}

// One after another, so that no two windows compete for the display's keyboard and pointer.
test.describe.configure({ mode: "default" });

for (const engine of Object.keys(ENGINES) as Engine[]) {
  test.describe(engine, () => {
    test.use({ engine });

    test("a game is played, reloaded, taken up again and won", async ({ driven }) => {
      await driven.open("heaps=10&seed=1&lang=en");
      await driven.click('.place[data-count="3"]');
      await driven.press("Take");
      await expectText(driven, ".talk", "You take 3, leaving 7.");
      await expectHeap(driven, 6);
      await driven.driver.navigate().refresh();
      await expectHeap(driven, 6);
      await driven.type("3", Key.ENTER);
      await expectHeap(driven, 2);
      // Without the tab's history entry, the game has to come from storage.
      await driven.open("lang=en");
      await expectHeap(driven, 2);
      await driven.type("1", Key.ENTER);
      await expectText(driven, ".result", "You win!");
    });

    test("a chapter is presented, and a reload stays at the step", async ({ driven }) => {
      await driven.open("learn=half&lang=en");
      await driven.press("Present");
      await driven.type(Key.ARROW_RIGHT);
      await expectText(driven, ".presenting .answers", "Won");
      await driven.driver.navigate().refresh();
      await driven.press("Won");
      await driven.click(".hand input");
      await driven.type("1", Key.ENTER);
      await expectText(driven, ".says", "You started from 1 and lost");
    });

    test("a presented grid fills most of the height, and covers nothing", async ({ driven }) => {
      const expectRoom = async (): Promise<void> => {
        await driven.press("Present");
        await expectText(driven, ".presenting .grid", "(1, 2)");
        const { share, covered }: GridRoom = await driven.driver.executeScript(gridRoom);
        expect(share).toBeGreaterThan(0.6);
        expect(covered).toEqual([]);
      };
      await driven.driver.manage().window().setRect({ width: 1280, height: 800 });
      await driven.open("learn=wythoff&step=5&lang=en");
      await expectRoom();
      await driven.open("heaps=9,14&rule=wythoff&lang=en");
      await driven.press("Why");
      await expectRoom();
    });

    test("no style is dropped", async ({ driven }) => {
      await driven.open("lang=en");
      const found: string[] = await driven.driver.executeScript(dropped, declarations());
      expect(found.filter(isNeeded)).toEqual([]);
    });
  });
}
