// The checking page as a student uses it.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Page, test } from "@playwright/test";
import {
  check,
  correct,
  example,
  expectAsInTerminal,
  file,
  finished,
  pageUrl,
  sample,
} from "./checking";

const editor = (page: Page) => page.locator(".editor textarea");
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

/** The correct program, with these lines at the start of the computer's move. */
const thinking = (lines: string) =>
  file("nim.py", correct.replace("    for target", `${lines.replace(/^/gm, "    ")}\n$&`));

async function download(page: Page, button: string): Promise<[string, string]> {
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return [saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")];
}

test("the example is mended in place, checked again and saved, offline", async ({ page }) => {
  await page.context().setOffline(true);
  await page.goto(pageUrl);
  await press(page, "Try an example");
  await expect(await finished(page)).toHaveAttribute("data-verdict", "fail");
  await expect(editor(page)).toHaveValue(example);
  await expect(page.locator(".lines .faulty")).toContainText("heap // 2 + 1");

  await editor(page).fill(correct);
  await expect(page.getByText("has changed since this report")).toBeVisible();
  await editor(page).press("Control+Enter");
  await expect(await finished(page)).toHaveAttribute("data-verdict", "pass");
  expect(await download(page, "Save the code")).toEqual(["example.py", correct]);

  await press(page, "中文");
  await expect(page.locator(".badge")).toHaveText("通过");
  const [name, report] = await download(page, "保存报告");
  expect(name).toBe("example-report.html");
  expect(report).toContain("通过");
  expect(report).toContain("def computer_takes");
});

for (const name of ["faulty/power_of_two.py", "habits/notebook_display.ipynb"]) {
  test(`${name} gets the terminal's report`, async ({ page }) => {
    await expectAsInTerminal(await check(page, sample(name)), sample(name));
  });
}

test("several files make one program, whose files are put back for each game", async ({ page }) => {
  const main = `import rules\nassert open("log.txt").read() == "new"\nopen("log.txt", "a").write("!")\n${correct}`;
  // "# coding: gbk", and a Chinese comment in that encoding.
  const rules = Buffer.from("# coding: gbk\n# \xc4\xe1\xc4\xb7\xd3\xce\xcf\xb7\n", "latin1");
  const files = [file("rules.py", rules), file("log.txt", "new"), file("nim.py", main)];
  await expect(await check(page, files)).toHaveAttribute("data-verdict", "pass");
  await press(page, "rules.py");
  await expect(editor(page)).toHaveValue("# coding: utf-8\n# 尼姆游戏\n");
});

test("pasted code with a syntax error has its line marked, and stays text", async ({ page }) => {
  await page.goto(pageUrl);
  await page.locator(".drop textarea").fill('n = 1\nprint("<img src=x>"）\nn = input()\n');
  const report = await finished(page);
  await expect(report).toHaveAttribute("data-verdict", "unchecked");
  await expect(report).toContainText('print("<img src=x>"）');
  await expect(page.locator(".lines .faulty")).toHaveText('print("<img src=x>"）');
});

test("a dropped program that plays another rule is checked by that rule", async ({ page }) => {
  const text = readFileSync(sample("unchecked/one_to_three.py"), "utf8");
  await page.goto(pageUrl);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "nim.py"));
    return transfer;
  }, text);
  await page.dispatchEvent(".drop", "drop", { dataTransfer });
  await expect(await finished(page)).toHaveAttribute("data-verdict", "unchecked");
  await press(page, "Check by that rule");
  await expect(page.getByLabel("The rule's numbers")).toHaveValue("3");
  await expect(await finished(page)).toContainText("typed 4 at a heap of 21, where 1 to 3");
});

const RUNAWAYS = {
  "loop that catches everything":
    "while heap == 15:\n    try:\n        while True: pass\n    except: pass",
  "flood of output": "while heap == 15:\n    print('thinking')",
  "hunger for memory": "text = 'x'\nwhile heap == 15:\n    text += text",
};

for (const [name, lines] of Object.entries(RUNAWAYS)) {
  test(`a ${name} becomes a finding`, async ({ page }) => {
    const report = await check(page, thinking(lines));
    await expect(report).toHaveAttribute("data-verdict", "fail");
    await expect(report.locator(".fault.fail")).toHaveCount(1);
    await expect(report.locator(".fault.fail")).toContainText("15");
  });
}

test("a step that cannot be interrupted leaves the page free, and is stopped", async ({ page }) => {
  await page.goto(pageUrl);
  await page.setInputFiles("input[type=file]", thinking("sum(iter(int, 1))"));
  await expect(page.getByText("Playing game")).toBeVisible({ timeout: 100_000 });
  await press(page, "Stop");
  await expect(await finished(page)).toContainText("The check was stopped.");
});

test("a program that does not repeat itself is not accused", async ({ page }) => {
  const counter = "import os\nos.runs = getattr(os, 'runs', 0) + 1\n";
  const text = counter + correct.replace("random.randint(10, 100)", "20 + os.runs % 50");
  const report = await check(page, file("nim.py", text));
  await expect(report).toHaveAttribute("data-verdict", "unchecked");
  await expect(report).toContainText("must repeat itself");
});

test("the worker reaches neither the page nor a server", async ({ page }) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto(pageUrl)]);
  const seen = await worker.evaluate((url) => {
    const request = new XMLHttpRequest();
    request.open("GET", url);
    request.send();
    return new Promise((resolve) => {
      request.onloadend = () => resolve([request.status, origin, typeof document]);
    });
  }, url);
  expect(seen).toEqual([0, "null", "undefined"]);

  await page.setInputFiles("input[type=file]", file("nim.py", `import js\n${correct}`));
  await expect(await finished(page)).toContainText("ModuleNotFoundError");
  server.close();
  expect(requests).toBe(0);
});

test("what cannot be checked here is refused in a sentence", async ({ page }) => {
  await page.goto(pageUrl);
  for (const [given, words] of [
    [file("Nim.java", "class Nim {}"), "smartnim check Nim.java"],
    [file("nim.c", "int main() {}"), "smartnim check nim.c"],
    [file("lab.zip", "PK\x03\x04\0"), "No Python program was found in lab.zip"],
    [file("nim.py", "#".repeat(3 << 20)), "nim.py is too large"],
    [file("nim.py", `import threading\n${correct}`), "It needs threading"],
  ] as const) {
    await page.setInputFiles("input[type=file]", given);
    await expect(page.locator('[data-verdict="unchecked"]')).toContainText(words, {
      timeout: 100_000,
    });
  }
});
