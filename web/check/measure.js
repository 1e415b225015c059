// Measures the time from choosing a program, on a page that has only just opened, to its report,
// and the most memory that all of Chromium's processes then hold. It needs Linux.
//
//   npm --prefix web run measure-check [-- /path/to/program.py]

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tools/browsers.js";

const RUNS = 5;
const SAMPLE = "../../crates/smartnim-run/tests/samples/faulty/power_of_two.py";
const program = process.argv[2] ?? fileURLToPath(new URL(SAMPLE, import.meta.url));

/**
 * The proportional set size, in which a page of memory that processes share counts once.
 * @param {{id: number}} process
 */
function megabytes({ id }) {
  try {
    return (
      Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: *(\d+)/m)?.[1]) / 977
    );
  } catch {
    return 0;
  }
}

for (let run = 0; run < RUNS; run += 1) {
  // A new browser has no compiled code.
  const browser = await chromium.launch(launchOptions());
  const [page, tools] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  const processes = async () => (await tools.send("SystemInfo.getProcessInfo")).processInfo;
  await page.goto(new URL("../../dist/smartnim-check.html", import.meta.url).href);
  const [input, report] = [page.locator("input[type=file]"), page.locator("[data-verdict]")];
  await input.waitFor({ state: "attached" });
  const [began, running] = [performance.now(), await processes()];
  let most = 0;
  const watch = setInterval(() => {
    most = Math.max(
      most,
      running.map(megabytes).reduce((sum, size) => sum + size),
    );
  }, 500);
  await input.setInputFiles(program);
  const verdict = await report.getAttribute("data-verdict", { timeout: 0 });
  const seconds = (performance.now() - began) / 1000;
  clearInterval(watch);
  const spent = (/** @type {{cpuTime: number}[]} */ all) =>
    all.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const processor = spent(await processes()) - spent(running);
  console.log(
    `${verdict} in ${seconds.toFixed(1)} s (${processor.toFixed(1)} s of processor time), ${most.toFixed(0)} MB`,
  );
  await browser.close();
}
