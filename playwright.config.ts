import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.ts";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  // The retry only tells a flaky test from a broken one. Either fails the run.
  retries: process.env.CI ? 1 : 0,
  failOnFlakyTests: true,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: "node", testDir: "tests/node" },
    {
      name: "browser",
      testDir: "tests/browser",
      // Tests of offline play turn service workers back on.
      use: { launchOptions: launchOptions(), locale: "en-US", serviceWorkers: "block" },
    },
  ],
});
