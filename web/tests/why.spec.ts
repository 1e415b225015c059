import type { Locator } from "@playwright/test";
import { expect, test } from "./table";

function data(elements: Locator, name: string): Promise<(string | undefined)[]> {
  return elements.evaluateAll((all, key) => all.map((element) => element.dataset[key]), name);
}

test("the number line has the losing sizes and the game's path", async ({ table, page }) => {
  await table.open("heaps=20&seed=1");
  await table.type("2");
  await table.press("Why");
  await expect(page.locator(".why h2")).toHaveText("15 is lost for whoever must move.");
  expect(await data(page.locator(".line .losing"), "size")).toEqual(["1", "3", "7", "15"]);
  await expect(page.locator(".line .winning")).toHaveCount(17);
  expect(await data(page.locator(".line .hop"), "player")).toEqual(["human", "computer"]);
});

test("several heaps are binary columns that follow the game", async ({ table, page }) => {
  await table.open("heaps=3,4,5&rule=classic&two-players");
  await table.press("Why");
  // Before and after the winning move.
  await expect(page.locator(".columns tbody td")).toHaveText([..."011100101", ..."001100101"]);
  await expect(page.locator(".columns tfoot td")).toHaveText([..."010", ..."000"]);
  await table.type("a2");
  await expect(page.locator(".columns tfoot td")).toHaveText([..."000"]);
});

test("Wythoff's grid has the losing pairs", async ({ table, page }) => {
  await table.open("heaps=6,7&rule=wythoff");
  await table.press("Why");
  const pairs = await data(page.locator(".grid [data-pair]"), "pair");
  expect(pairs.sort()).toEqual(["0,0", "1,2", "2,1", "3,5", "4,7", "5,3", "7,4"]);
});
