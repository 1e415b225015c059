// Playing a friend by links, the exploring board, and the ladder.

import { expect, Table, test } from "./table";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Makes a move, and gives the fragment of the link that one tap then copies. */
async function reply(table: Table, move: string): Promise<string> {
  await table.type(move);
  await table.press("Send this move");
  await expect(table.button("Link copied")).toBeVisible();
  return new URL(await table.page.evaluate(() => navigator.clipboard.readText())).hash.slice(1);
}

test("two friends play by links, and an old one loses nothing", async ({ table, browser }) => {
  const friend = new Table(await browser.newPage());
  await table.open("heaps=20&two-players");
  const first = await reply(table, "5");
  await friend.open(first);
  await expect(friend.talk).toContainText("Player 1 takes 5, leaving 15.");
  await expect(friend.button("Send this move")).toBeHidden();
  await table.open(await reply(friend, "7"));
  await expect(table.talk).toContainText("Player 2 takes 7, leaving 8.");
  await table.open(first);
  await table.expectHeaps(8);
  await expect(table.talk).toContainText("from earlier in this game");
  await table.press("Statistics");
  await expect(table.page.locator(".latest li")).toHaveCount(1);
  await friend.page.close();
});

test("moves in a link are played, up to an illegal one that is named", async ({ table, page }) => {
  await table.open("heaps=1000&two-players&moves=111,222");
  await table.expectHeaps(667);
  await table.open("heaps=1000&rule=kayles&two-players&moves=a2@334");
  await expect(table.talk).toContainText("leaving 333, 665.");
  await table.open("heaps=10&two-players&moves=2,7,1");
  await expect(page.getByRole("alert")).toContainText(/Move 2 in the link, “7”.*at most 4/);
  await table.expectHeaps(8);
});

test("a finished game is sent for review", async ({ table, page, browser }) => {
  await table.open("heaps=6&seed=1");
  await table.type("1", "1", "1");
  await table.press("Share");
  const link = await page.getByRole("textbox", { name: "Link to this game" }).inputValue();
  const teacher = new Table(await browser.newPage());
  await teacher.open(new URL(link).hash.slice(1));
  await teacher.press("Review");
  await expect(teacher.page.locator(".verdict").first()).toHaveText("mistake");
  await teacher.press("Statistics");
  await expect(teacher.page.locator("main")).toContainText("No finished games yet.");
  await teacher.page.close();
});

test("the exploring board says who wins, and counts nowhere", async ({ table, page }) => {
  await table.open("heaps=3,4,5&rule=classic&explore");
  await expect(table.talk).toContainText("Player 1 wins, with this move only:");
  await table.press("Take 2 from A");
  await expect(table.talk).toContainText("No move wins: with best play Player 1 wins.");
  await page.reload();
  await table.press("Undo");
  await table.expectHeaps(3, 4, 5);
  await table.openSettings();
  await page.getByRole("textbox", { name: "Heaps" }).fill("2 1");
  await table.press("Start");
  await table.type("a2", "b1");
  await expect(table.talk).toContainText("Player 2 wins!");
  await table.press("Statistics");
  await expect(page.locator("main")).toContainText("No finished games yet.");
  await expect(page.locator(".latest li")).toHaveCount(0);
});

test("a move under review can be explored, and Back returns to it", async ({ table, page }) => {
  await table.open("heaps=6&seed=1");
  await table.type("1", "1", "1");
  await table.press("Review");
  await table.press("Next move");
  await table.press("Explore");
  await table.press("Take 2");
  await table.expectHeaps(3);
  await page.goBack();
  await expect(table.talk).toContainText("Move 2");
});

test("each win leads to the next level, and then to the next rule", async ({ table, page }) => {
  const rungs = { dumb: "Medium", medium: "Smart", smart: "Classic Nim" };
  for (const [level, next] of Object.entries(rungs)) {
    await table.open(`heaps=2&level=${level}`);
    await table.type("1");
    await table.press(`Next: ${next}`);
    await expect(page.locator(".brief button")).toContainText(next);
    await expect(table.talk).toContainText("Your turn");
  }
});
