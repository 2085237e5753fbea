import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The machine's own Chromium, so that nothing is downloaded. Playwright itself turns off its background traffic. */
export function launchOptions(): LaunchOptions {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("No chromium is on PATH. Install it, or set CHROMIUM_PATH to a Chrome binary.");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}
