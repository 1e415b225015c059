// Links and records, against the terminal program.

import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pageUrl } from "../tools/browsers.js";
import { expect, smartnim, test } from "./table";

const LARGEST = "18446744073709551615";

const SAME_GAMES = [
  ["level=dumb&seed=42", "--level dumb --seed 42"],
  ["random&seed=7", "--random --seed 7"],
  [
    "rule=classic&level=medium&first=random&seed=3",
    "--rule classic --level medium --first random --seed 3",
  ],
  [
    "heaps=9,14&rule=wythoff&last=loses&first=computer&seed=8",
    "9 14 --rule wythoff --last loses --first computer --seed 8",
  ],
  ["heaps=2,3&rule=moore:2&two-players&seed=1", "2 3 --rule moore:2 --two-players --seed 1"],
  [
    `heaps=${LARGEST}&rule=fibonacci&level=dumb&seed=${LARGEST}`,
    `${LARGEST} --rule fibonacci --level dumb --seed ${LARGEST}`,
  ],
] as const;

for (const [link, flags] of SAME_GAMES) {
  test(`#${link} is the terminal's game, byte for byte`, async ({ table }) => {
    await table.open(link);
    const typed: string[] = [];
    while (typed.length < 6 && (await table.field.isVisible())) {
      await table.press("Take more");
      typed.push(await table.field.inputValue());
      await table.press("Take");
    }
    const path = test.info().outputPath("terminal.json");
    // Without heaps the terminal asks for them, and an empty line has them drawn.
    const asks = !/^\d|--random/.test(flags);
    const questions = asks ? ["", ...(flags.includes("--first") ? [] : [""])] : [];
    smartnim(
      [...flags.split(" "), "--record", path],
      [...questions, ...typed, "quit\n"].join("\n"),
    );
    expect(typed.length).toBeGreaterThan(0);
    expect(await table.download()).toBe(readFileSync(path, "utf8"));
  });
}

test("a record goes from the terminal to the page and back", async ({ table }) => {
  const path = test.info().outputPath("game.json");
  smartnim(["10", "--seed", "1", "--record", path], "2\nquit\n");
  await table.open();
  const savedByNotepad = Buffer.from(`\ufeff${readFileSync(path, "utf8")}`, "utf16le");
  await table.upload("game.json", savedByNotepad);
  await table.expectHeaps(7);
  await table.type("1");
  writeFileSync(path, await table.download());
  const { moves } = JSON.parse(smartnim(["review", path, "--json"]));
  const verdicts = moves.map((move: { verdict: string }) => move.verdict);
  expect(verdicts).toEqual(["mistake", "winning", "lost", "winning"]);
});

test("a bad record is refused with its cause, and the game stays", async ({ table, page }) => {
  await table.open("heaps=10");
  await table.upload("<i>cut.json", Buffer.from('{"format":1,'));
  await expect(page.getByRole("alert")).toHaveText(
    "“<i>cut.json” cannot be opened. The record is cut short.",
  );
  await table.expectHeaps(10);
});

test("the share link of a drawn game gives that game", async ({ table, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open("rule=classic&random");
  const record = await table.download();
  await table.press("Share");
  await table.press("Copy link");
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#heaps=\d,\d,\d&rule=classic&last=wins&level=\w+&first=\w+&seed=\d{1,9}$/);
  await table.open(link.split("#")[1]);
  expect(await table.download()).toBe(record);
});

test("where nothing is downloaded or copied, the record is there to select", async ({
  table,
  page,
}) => {
  await table.open("heaps=10&seed=1");
  await table.type("2");
  // As in an app's built-in browser.
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = () => {};
    navigator.clipboard.writeText = () => Promise.reject();
  });
  await table.press("Share");
  await table.press("Download");
  await expect(page.getByRole("alert")).toContainText("No file?");
  await expect(page.getByRole("alert")).toBeInViewport();
  await table.press("Copy");
  await expect(page.getByRole("dialog")).toContainText("The text is selected");
  const selected = await page.evaluate(() => String(getSelection()));
  await table.open("heaps=20");
  await table.upload("pasted.txt", Buffer.from(selected));
  await table.expectHeaps(7);
});

test("heaps past 2^53 stay exact", async ({ table, page }) => {
  await table.open(`heaps=${LARGEST}&seed=1`);
  await table.press(table.stone(0, 2));
  await expect(page.locator(".tally")).toHaveText(`${LARGEST}→ 18446744073709551613`);
  await table.press("Take");
  await expect(table.talk).toContainText("takes 9223372036854775806, leaving 9223372036854775807");
});

test("a bad link is explained as text, on a page that works", async ({ table, page }) => {
  await table.open("heaps=<img src=x onerror=alert(1)>");
  await expect(page.getByRole("alert")).toContainText("<img src=x onerror=alert(1)>”: That is not");
  await expect(page.locator("img")).toHaveCount(0);
  await table.type("1");
  await expect(table.talk).toContainText("The computer takes");
  await table.open("heaps=0&lang=zh");
  await expect(page.getByRole("alert")).toContainText("这个链接无法使用");
});

test("a link entered in an open tab starts its game, and Back returns", async ({ table, page }) => {
  await table.open("heaps=10&seed=1");
  await table.type("2");
  await page.goto(`${pageUrl}#heaps=3,4,5&rule=classic`);
  await table.expectHeaps(3, 4, 5);
  await page.goBack();
  await table.expectHeaps(7);
});

test("a static host is asked for the page and nothing else", async ({ table, page }) => {
  const asked: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(new URL(pageUrl)));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/nim#heaps=4`);
    await table.type("1", "1");
    await expect(table.talk).toContainText("You win!");
    expect(asked).toEqual(["/nim"]);
  } finally {
    server.close().closeAllConnections();
  }
});
