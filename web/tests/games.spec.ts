// Whole games by pointer, at phone and desktop sizes.

import { expect, smartnim, type Table, test } from "./table";

/** The winning move that the terminal program hints at after some moves, if there is one. */
function winningTake(flags: string[], typed: string[] = []): string[] | undefined {
  const input = [...typed, "hint", "hint", "quit\n"].join("\n");
  const lines = smartnim([...flags, "--json"], input)
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line)).find((event) => event.stage === 2).take;
}

/** Taps a move's stones and takes them. Gives the move as it would be typed. */
async function tap(table: Table, take: string[] = []): Promise<string> {
  const heaps = await table.heaps();
  for (const [heap, count] of take.entries()) {
    if (count !== "0") await table.press(table.stone(heap, count));
  }
  const typed = await table.field.inputValue();
  await table.press("Take");
  await expect.poll(() => table.heaps()).not.toEqual(heaps);
  return typed;
}

test("it opens on the exercise's game, with a heap that can be won", async ({ table, page }) => {
  await table.open();
  await expect(page.locator(".brief")).toContainText("Up to half · Smart");
  await expect(page.locator(".brief")).toContainText("whoever takes the last item loses");
  const heaps = await table.heaps();
  expect(Number(heaps)).toBeGreaterThanOrEqual(10);
  expect(Number(heaps)).toBeLessThanOrEqual(100);
  expect(winningTake(heaps)).toHaveLength(1);
});

const WON_STARTS = [
  ["half", "loses", "20"],
  ["half", "wins", "6,9"],
  ["half-strict", "wins", "20"],
  ["classic", "wins", "3,4,5"],
  ["classic", "loses", "3,4,5"],
  ["max:3", "loses", "11"],
  ["set:1,3,4", "wins", "12"],
  ["fibonacci", "wins", "12"],
  ["wythoff", "wins", "5,7"],
  ["moore:2", "wins", "2,3,4,5"],
] as const;

for (const [rule, last, heaps] of WON_STARTS) {
  test(`tapping the winning moves wins ${rule} where the last move ${last}`, async ({ table }) => {
    await table.open(`rule=${rule}&last=${last}&heaps=${heaps}&seed=5`);
    const flags = [...heaps.split(","), "--rule", rule, "--last", last, "--seed", "5"];
    const typed: string[] = [];
    while (await table.field.isVisible()) typed.push(await tap(table, winningTake(flags, typed)));
    await expect(table.talk).toContainText("You win!");
    await expect(table.talk).toContainText("You beat Smart");
  });
}

test("a lost game is reviewed, retried and won, and both games count", async ({ table, page }) => {
  await table.open("heaps=6&seed=1");
  await table.type("1", "1", "1");
  await expect(table.talk).toContainText("The computer wins.");
  await expect(table.talk).toContainText("slipped on move 1: at 6 you took 1");
  await table.press("Review");
  await expect(page.locator(".verdict")).toHaveText([
    "mistake",
    "winning",
    "lost",
    "winning",
    "lost",
  ]);
  await expect(page.locator(".better")).toHaveCount(3);
  await table.press("Next move");
  await expect(table.button("Try again from here")).toBeDisabled();
  await table.expectHeaps(5);
  await table.press("Previous move");
  await table.press("Try again from here");
  await table.type("3", "1");
  await expect(table.talk).toContainText("You win!");
  await table.press("Statistics");
  await expect(table.figures("On your own")).toHaveText(["1", "0", "1", "0% (0/1)"]);
  await expect(table.figures("With hints")).toHaveText(["1", "1", "0", "100% (2/2)"]);
});

test("hints come in two stages, and undo and redo step by rounds", async ({ table }) => {
  await table.open("heaps=10&seed=1");
  await table.press("Hint");
  await expect(table.talk).toContainText("You can win from here.");
  await expect(table.field).toHaveValue("");
  await table.press("Hint");
  await expect(table.field).toHaveValue("3");
  await table.press("Take fewer");
  await table.press("Take");
  await table.expectHeaps(7);
  await table.press("Undo");
  await table.expectHeaps(10);
  await table.press("Redo");
  await table.expectHeaps(7);
});

test("an illegal choice is explained and changes nothing", async ({ table }) => {
  await table.open("heaps=10&seed=1");
  await table.press(table.stone(0, 9));
  await expect(table.field).toHaveValue("5");
  await expect(table.talk).toContainText("You can take at most 5.");
  await table.type("2.5");
  await expect(table.talk).toContainText("That is not a whole number.");
  await table.expectHeaps(10);
  await table.type("二");
  await table.expectHeaps(7);
});

test("the settings start a game of two players and refuse bad heaps", async ({ table, page }) => {
  await table.open();
  await table.openSettings();
  await table.showMoreSettings();
  for (const name of ["Two players", "Wythoff's game", "loses"]) {
    await table.press(page.getByRole("radio", { name }));
  }
  await page.getByRole("textbox", { name: "Heaps" }).fill("3");
  await table.press("Start");
  await expect(page.getByRole("alert")).toHaveText("This rule is played on exactly 2 heaps.");
  await page.getByRole("textbox", { name: "Heaps" }).fill("3 4");
  await table.press("Start");
  await table.type("a3 b3");
  await expect(table.talk).toContainText("Player 2's turn");
  await table.type("b1");
  await expect(table.talk).toContainText("Player 1 wins!");
  await table.press("Rematch");
  await table.expectHeaps(3, 4);
});

test("puzzles keep a streak and refute a wrong answer", async ({ table }) => {
  await table.open("heaps=10");
  await table.press("Puzzles");
  await expect(table.button("Why")).toBeDisabled();
  await tap(table, winningTake(await table.heaps()));
  await expect(table.talk).toContainText("Puzzle 1 · Streak 1, best 1");
  await table.press("Next puzzle");
  const right = winningTake(await table.heaps())?.[0];
  await table.type(right === "1" ? "2" : "1");
  await expect(table.talk).toContainText("Puzzle 2 · Streak 0, best 1");
  await expect(table.talk).toContainText("Not that one.");
  await table.press("Play");
  await table.expectHeaps(10);
});

test("how to tap is said when the computer starts too", async ({ table }) => {
  await table.open("heaps=20&first=computer");
  await expect(table.talk).toContainText(/The computer takes 5.*Tap or drag/);
});
