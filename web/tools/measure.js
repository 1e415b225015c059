// Measures the time from opening the built file until its board is painted and takes a move.

import { chromium } from "@playwright/test";
import { launchOptions, pageUrl } from "./browsers.js";

const RUNS = 11;

const browser = await chromium.launch(launchOptions());
for (const slowdown of [1, 4]) {
  const times = [];
  for (let run = 0; run < RUNS; run += 1) {
    // A new context has no cached code.
    const page = await browser.newPage({ viewport: { width: 390, height: 760 } });
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.goto(pageUrl);
    const mark = await page.waitForFunction(
      () => performance.getEntriesByName("playable")[0]?.startTime,
    );
    times.push(Math.round(Number(await mark.jsonValue())));
    await page.close();
  }
  times.sort((one, other) => one - other);
  const [least, median, most] = [times[0], times[RUNS >> 1], times[RUNS - 1]];
  console.log(`CPU slowed ${slowdown}x: playable in ${median} ms (${least} to ${most})`);
}
await browser.close();
