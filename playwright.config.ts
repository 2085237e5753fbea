import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/chromium";

export default defineConfig({
  testDir: "e2e",
  // Each worker starts servers of its own, which costs more than a second worker saves.
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: launchOptions() },
});
