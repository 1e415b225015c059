// What is said where the game cannot start, and that nothing is said where it can.

import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { pageUrl } from "../tools/browsers.js";

/** It does not wait, so it tells what is there at once. */
const shown = (page: Page): Promise<string> => page.locator("body").innerText();

/** Opens a changed copy of the page. */
async function openCopy(page: Page, change: (html: string) => string, policy = ""): Promise<void> {
  const body = change(readFileSync(new URL(pageUrl), "utf8"));
  const headers = { "Content-Type": "text/html", "Content-Security-Policy": policy };
  await page.route("**", (route) => route.fulfill({ body, headers }));
  await page.goto("http://localhost/");
}

async function expectToBeSentToALink(page: Page): Promise<void> {
  expect(await shown(page)).toMatch(/On a phone, it needs a link.*手机上需要通过网址打开/s);
  expect(await shown(page)).not.toContain("2023");
}

test.describe("with scripts turned off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says at once that a phone needs a link", async ({ page }) => {
    await page.goto(pageUrl);
    await expectToBeSentToALink(page);
  });
});

test("so it does where scripts are on but are not run, and <noscript> is hidden", async ({
  page,
}) => {
  await openCopy(page, (html) => html, "script-src 'none'");
  await expectToBeSentToALink(page);
});

test("nothing is said while the rest of the page is on its way", async ({ page }) => {
  await openCopy(page, (html) => html.slice(0, html.indexOf('<script id="engine"')));
  await expect(page.locator("#apologies")).toBeAttached();
  expect(await shown(page)).toBe("");
});

test("nothing is said while the engine is slow to start", async ({ page }) => {
  await page.addInitScript("WebAssembly.instantiate = () => new Promise(() => {})");
  await page.goto(pageUrl);
  await expect(page.locator("#apologies")).toBeAttached();
  expect(await shown(page)).toBe("");
});

const LACKS = {
  "has no WebAssembly": "delete window.WebAssembly",
  "refuses the engine": "WebAssembly.instantiate = () => Promise.reject(new Error())",
};

for (const [lack, script] of Object.entries(LACKS)) {
  test(`a browser that ${lack} is told what is needed`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto(pageUrl);
    await expect.poll(() => shown(page)).toMatch(/^This game could not start.*游戏无法启动/s);
  });
}
