// The page in WebKitGTK, over WebDriver. The browser has a window, so it gets a screen of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "@playwright/test";
import { Builder, By, Key } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { serve } from "./site.js";

export { expect, Key };

const PATIENCE_MS = 60_000;

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // Xvfb picks a free display, and writes its number once it is ready. By default it resets when a browser
      // quits, and may then turn the next away.
      const screen = spawn("Xvfb", "-displayfd 1 -screen 0 1366x900x24 -nolisten tcp -noreset".split(" "));
      const [display] = await once(screen.stdout, "data");
      const service = new DriverService.Builder("WebKitWebDriver").setLoopback(true);
      service.setEnvironment({
        ...process.env,
        DISPLAY: `:${Number(display)}`,
        GDK_BACKEND: "x11",
        // Without a graphics card, compositing is slow.
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      });
      const driver = service.build();
      await use(await driver.start());
      await driver.kill();
      screen.kill();
    },
    { scope: "worker" },
  ],
  tab: async ({ server }, use) => {
    const site = await serve();
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(server)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    await driver.manage().window().setRect({ width: 1366, height: 900 });
    await use(new Tab(driver, site.url));
    await driver.quit();
    site.close();
  },
});

/** Each action is tried until its element is there, since the page draws in its own time. */
class Tab {
  constructor(driver, site) {
    this.driver = driver;
    this.site = site;
  }

  open(fragment = "") {
    return this.driver.get(this.site + fragment);
  }

  /** `target` is a CSS selector or one of Selenium's locators. */
  async click(target) {
    const locator = typeof target === "string" ? By.css(target) : target;
    await expect(() => this.driver.findElement(locator).click()).toPass({ timeout: PATIENCE_MS });
  }

  /** Clicks each button whose text starts so. */
  async press(...names) {
    for (const name of names)
      await this.click(By.xpath(`//button[starts-with(normalize-space(), "${name}")]`));
  }

  async fill(selector, text) {
    await this.click(selector);
    const box = await this.driver.findElement(By.css(selector));
    await this.driver.executeScript("arguments[0].select()", box);
    await box.sendKeys(text);
    await this.expect(selector, (it) => it.value).toEqual([text]);
  }

  /** Waits for what `read`, run in the page, gives for the elements that match. */
  expect(selector, read = (it) => it.textContent) {
    const script = `return [...document.querySelectorAll(arguments[0])].map(${read})`;
    return expect.poll(() => this.driver.executeScript(script, selector), {
      message: selector,
      timeout: PATIENCE_MS,
    });
  }
}
