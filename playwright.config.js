import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/site.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    // A service worker would answer before the routes that tests set. Those of offline use allow it.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    viewport: { width: 1366, height: 768 },
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
