import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browsers.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/page/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  // Generous, so that a busy machine fails nothing.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: launchOptions(),
    locale: "en-GB",
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: [
    {
      name: "desktop",
      testIgnore: "engines.spec.ts",
      use: { viewport: { width: 1280, height: 720 } },
    },
    { name: "check", testDir: "check/tests", testMatch: "page.spec.ts" },
    { name: "check-samples", testDir: "check/tests", testMatch: "samples.spec.ts" },
    { name: "check-engines", testDir: "check/tests", testMatch: "engines.spec.ts" },
    { name: "engines", testMatch: "engines.spec.ts" },
    {
      name: "phone",
      testMatch: ["games.spec.ts", "splitting.spec.ts"],
      use: { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
    },
  ],
});
