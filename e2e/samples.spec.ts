import { expect, test } from "@playwright/test";
import { COMPANIES_CSV, COMPANY_COUNT } from "./companies";
import { type Directory, startDirectory } from "./directory";
import { companyCount, open, supplierNames } from "./fixtures";

let directory: Directory;

test.describe.configure({ mode: "serial" });
test.beforeAll(async () => {
  directory = await startDirectory();
});
test.afterAll(() => directory?.stop());

test("a new directory shows marked samples, and every example gives results", async ({ page }) => {
  await open(page, directory.url);
  const size = (await companyCount(directory)).toLocaleString("en");
  await expect(page.getByRole("heading", { name: `${size} suppliers listed` })).toBeVisible();
  const examples = page.getByRole("navigation", { name: "Examples" }).getByRole("link");
  await expect(examples).toHaveCount(5);
  for (const example of await examples.all()) {
    await example.click();
    await expect(page.getByRole("list", { name: "Why it matched" }).first()).toBeVisible();
    await expect(page.getByText("Sample", { exact: true })).toHaveCount(await supplierNames(page).count());
    await expect(page.getByRole("link", { name: "import real companies" })).toHaveAttribute("href", "/admin/imports");
    await page.goBack();
    await expect(page.getByRole("heading", { name: `${size} suppliers listed` })).toBeVisible();
  }
});

test("a sample's profile says that it is fictional", async ({ page }) => {
  await open(page, `${directory.url}/?industry=wooden+skids`);
  await supplierNames(page).first().getByRole("link").click();
  await expect(page.getByRole("article").getByText("Sample listings are fictional.")).toBeVisible();
});

test("an import beside the running server replaces the samples, for pages and routes alike", async ({ page }) => {
  await directory.importCsv(COMPANIES_CSV);
  await expect.poll(() => companyCount(directory), { intervals: [100] }).toBe(COMPANY_COUNT);
  // Asked at once and without a retry: an index of the pages' own could lag behind that of the routes.
  const html = await (await fetch(directory.url)).text();
  expect(html).toContain(`${COMPANY_COUNT} suppliers`);
  await page.goto(`${directory.url}/?industry=`);
  await expect(supplierNames(page)).toHaveCount(20);
  await expect(page.getByText("Sample")).toHaveCount(0);
});
