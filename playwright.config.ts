import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/chromium";

export default defineConfig({
  testDir: "e2e",
  // Each worker starts servers of its own, which costs more than a second worker saves.
  workers: 1,
  // On two slow cores, a page's first request and an axe run each take seconds.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: launchOptions() },
});
