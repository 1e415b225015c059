// The checking page in Firefox and WebKit.

import { expect } from "@playwright/test";
import { ENGINES, type Engine, test } from "../../tests/webdriver";
import { CHECK_MILLISECONDS, pageUrl } from "./checking";

for (const engine of Object.keys(ENGINES) as Engine[]) {
  test.describe(engine, () => {
    test.use({ engine });

    test("the example fails, and an endless loop in it is found", async ({ driven }) => {
      const report = () =>
        expect.poll(() => driven.text("[data-verdict]"), { timeout: CHECK_MILLISECONDS });
      await driven.driver.get(pageUrl);
      await driven.click(".drop button");
      await report().not.toBe("");
      expect(await driven.text("[data-verdict]")).toContain("example.py");
      expect(await driven.text('[data-verdict="fail"] .fault.fail')).not.toBe("");

      await driven.driver.executeScript(() => {
        const area = document.querySelector(".editor textarea") as HTMLTextAreaElement;
        const mended = area.value.replace("heap // 2 + 1:", "max(1, heap // 2):");
        area.value = mended.replace("    for target", "    while heap == 15:\n        pass\n$&");
        area.dispatchEvent(new Event("input"));
      });
      await driven.click(".code .main");
      await report().not.toBe("");
      expect(await driven.text('[data-verdict="fail"] .fault.fail')).toContain("15");
    });
  });
}
