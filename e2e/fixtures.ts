import { test as base, expect, type Page } from "@playwright/test";
import { COMPANIES_CSV } from "./companies";
import { type Directory, startDirectory } from "./directory";

export async function companyCount(directory: Directory): Promise<number> {
  const health = await fetch(`${directory.url}/api/v1/health`);
  return (await health.json()).companies;
}

/** Tests that share one directory of the companies in `csv`, one a line, and fail on any error in a page's scripts. */
export const testWith = (csv: string, settings: Record<string, string> = {}) =>
  base.extend<object, { directory: Directory }>({
    directory: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
      async ({}, use) => {
        const directory = await startDirectory(settings);
        try {
          await directory.importCsv(csv);
          await expect.poll(() => companyCount(directory), { timeout: 60_000 }).toBe(csv.split("\n").length - 1);
          await use(directory);
        } finally {
          await directory.stop();
        }
      },
      { scope: "worker", timeout: 180_000 },
    ],
    baseURL: ({ directory }, use) => use(directory.url),
    page: async ({ page }, use) => {
      const errors: Error[] = [];
      page.on("pageerror", (error) => errors.push(error));
      await use(page);
      expect(errors).toEqual([]);
    },
  });

export const test = testWith(COMPANIES_CSV);

export function supplierNames(page: Page) {
  return page.getByRole("list", { name: "Suppliers" }).getByRole("heading");
}

export function field(page: Page, name: string) {
  return page.getByRole("textbox", { name }).or(page.getByRole("combobox", { name }));
}

/** Opens a page and waits until its scripts have taken over, which is when Next adds its route announcer. */
export async function open(page: Page, address: string) {
  await page.goto(address);
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
}
