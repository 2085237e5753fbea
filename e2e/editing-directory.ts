import { expect, type Page } from "@playwright/test";
import { testWith } from "./fixtures";
import { signInAsAdmin } from "./sign-in";

/** `page` is an admin's and `visitor` nobody's. Each test makes the companies that it changes. */
export const test = testWith("name,city,region,sic\nFirst Listed Company,Dayton,OH,2448").extend<{ visitor: Page }>({
  page: async ({ page, directory }, use) => {
    await signInAsAdmin(page, directory);
    await use(page);
  },
  visitor: async ({ browser, baseURL }, use) => {
    const context = await browser.newContext({ baseURL });
    await use(await context.newPage());
    await context.close();
  },
});

export async function addCompany(page: Page, name: string, profile: object = {}, more: object = {}) {
  const data = { profile: { name, city: "Dayton, OH", sicCodes: ["2448"], ...profile }, ...more };
  const response = await page.request.post("/api/v1/listings", { data });
  await expect(response).toBeOK();
  return response.json();
}

export async function readCompany(page: Page, id: number) {
  return (await page.request.get(`/api/v1/listings/${id}`)).json();
}

export const box = (page: Page, name: string) =>
  page.getByRole("textbox", { name: new RegExp(`^${name}( \\(required\\))?$`) });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
