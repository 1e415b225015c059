// Firefox and WebKit as they are installed. Playwright drives only its own builds of these two, so
// they are driven through WebDriver.

import { test as base } from "@playwright/test";
import { By, Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram, pageUrl } from "../tools/browsers.js";

export const ENGINES = {
  Firefox: () => ({
    program: findProgram("GECKODRIVER", "geckodriver"),
    capabilities: {
      "moz:firefoxOptions": {
        binary: findProgram("FIREFOX", "firefox-esr"),
        args: ["-headless"],
      },
    },
  }),
  // It has no headless mode, and opens its window on $DISPLAY.
  WebKit: () => ({ program: findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), capabilities: {} }),
};

export type Engine = keyof typeof ENGINES;

/** Where there is no graphics card, WebKit is far quicker without imitating one. */
const ENVIRONMENT = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
const START_MILLISECONDS = 120_000;

export class DrivenBrowser {
  constructor(readonly driver: WebDriver) {}

  /** Loads the page afresh, as a link from elsewhere does. */
  async open(fragment: string): Promise<void> {
    await this.driver.get("about:blank");
    await this.driver.get(`${pageUrl}#${fragment}`);
  }

  /** It is read in one step, so that no element can be redrawn between finding and reading it. */
  text(selector: string): Promise<string> {
    return this.driver.executeScript(
      (selector: string) => document.querySelector(selector)?.textContent ?? "",
      selector,
    );
  }

  async click(selector: string): Promise<void> {
    await this.driver.findElement(By.css(selector)).click();
  }

  async press(name: string): Promise<void> {
    await this.driver.findElement(By.xpath(`//button[normalize-space()="${name}"]`)).click();
  }

  async type(...keys: string[]): Promise<void> {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }
}

export const test = base.extend<{ engine: Engine; driven: DrivenBrowser }>({
  engine: ["Firefox", { option: true }],
  driven: async ({ engine }, use) => {
    const { program, capabilities } = ENGINES[engine]();
    const port = await findFreePort();
    const service = new DriverService(program, {
      port,
      args: [`--port=${port}`],
      loopback: true,
      env: ENVIRONMENT,
    });
    try {
      const executor = new Executor(new HttpClient(await service.start(START_MILLISECONDS)));
      const driver = WebDriver.createSession(executor, new Capabilities(capabilities));
      // The engine is unpacked after the page has loaded, so a search for an element has to wait.
      await driver.manage().setTimeouts({ implicit: 30_000 });
      await use(new DrivenBrowser(driver));
      await driver.quit();
    } finally {
      await service.kill();
    }
  },
});
