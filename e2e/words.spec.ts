import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { field, open, supplierNames, testWith } from "./fixtures";
import { signInAsAdmin } from "./sign-in";

const test = testWith(`name,city,region,products
Alder Metals,Dayton,OH,brass castings
Birch Foundry,Akron,OH,bronze castings
Cedar Linings,Erie,PA,zorbulite`);

test("a related search gives the count that it showed", async ({ page }) => {
  await open(page, "/?product=brass+castings");
  const link = page
    .getByRole("navigation", { name: "Related searches" })
    .getByRole("link", { name: /^bronze castings/ });
  const count = Number(/\d+$/.exec(await link.innerText())?.[0]);
  await link.click();
  await expect(supplierNames(page).first()).toHaveText("Birch Foundry");
  await expect(supplierNames(page)).toHaveCount(count);
});

test("the lab shows a word's neighbours by iteration, and aligns two sentences", async ({ page }) => {
  await open(page, "/lab/neighbours");
  await field(page, "Word").fill("bronze");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Iteration 1" }).getByRole("link", { name: "brass" })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await open(page, "/lab/align?a=brass+<b>+valves&b=new+bronze+<b>+valves");
  const steps = page.getByRole("region", { name: "Editing path" }).getByRole("listitem");
  await expect(steps).toHaveText([
    /insert new/,
    /brass costs 0\.\d+ bronze/,
    /< same/,
    /b same/,
    /> same/,
    /valves same/,
  ]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("an admin adds a synonym, and has more suggested", async ({ page, directory }) => {
  test.setTimeout(120_000);
  await signInAsAdmin(page, directory);
  await open(page, "/admin/words");
  await field(page, "Word").fill("quarnex");
  await field(page, "Means the same as").fill("zorbulite");
  await page.getByRole("button", { name: "Add" }).click();
  await expect(page.getByRole("button", { name: "Remove quarnex and zorbulite" })).toBeVisible();
  await page.getByRole("button", { name: "Learn now" }).click();
  const dismiss = page.getByRole("button", { name: /^Dismiss/ }).first();
  const name = (await dismiss.getAttribute("aria-label", { timeout: 90_000 })) ?? "";
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await dismiss.click();
  await expect(page.getByRole("button", { name, exact: true })).toHaveCount(0);
  await open(page, "/?product=quarnex");
  await expect(supplierNames(page)).toHaveText(["Cedar Linings"]);
});
