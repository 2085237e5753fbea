import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

export const SCREENS = [
  ["dark", 360],
  ["light", 1280],
] as const;

/** The page fits its window, and axe finds nothing in it, or nothing serious. */
export async function expectUsable(page: Page, faults: "any" | "serious" = "serious") {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.filter(({ impact }) => faults === "any" || impact === "serious" || impact === "critical")).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** In the dark at a phone's width, and in the light at a desktop's. */
export async function expectAccessible(page: Page) {
  for (const [colorScheme, width] of SCREENS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expectUsable(page);
  }
}
