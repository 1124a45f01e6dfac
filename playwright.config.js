import { defineConfig } from "@playwright/test";
import { downloadsPath, launchOptions } from "./tests/support/site.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // A service worker would answer before the routes that tests set. Those of offline use allow it.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    viewport: { width: 1366, height: 768 },
  },
  projects: [
    {
      name: "chromium",
      testIgnore: "webkit.spec.js",
      use: { launchOptions, permissions: ["clipboard-read", "clipboard-write"] },
    },
    // Playwright cannot drive a system's WebKit, so these tests bring their own driver.
    { name: "webkit", testMatch: "webkit.spec.js" },
    {
      // An ordinary Firefox, over WebDriver BiDi. Playwright is held at 1.64, since later ones send a command that
      // Firefox 157 lacks.
      name: "firefox",
      grep: /@firefox/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: {
          downloadsPath,
          executablePath: process.env.FIREFOX || undefined,
          firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
        },
      },
    },
  ],
});
