import { expect, type Locator, type Page } from "@playwright/test";
import { expectUsable } from "./accessible";
import { open, testWith } from "./fixtures";

function firms(count: number, sic: string, product: string, place = "Dayton,OH") {
  return Array.from(
    { length: count },
    (_, at) => `Firm ${sic} ${product[0]}${place[0]}${at},${place},US,${sic},${product}`,
  );
}

const test = testWith(
  [
    "name,city,region,country,sic,products",
    ...firms(2, "2015", "Chicken nuggets"),
    ...firms(1, "2015", "Turkey burgers"),
    ...firms(4, "2011", "Beef"),
    ...firms(6, "5144", "Eggs"),
    ...firms(60, "2015", "Chicken nuggets", "Austin,TX"),
    ...firms(50, "2051", "Rye bread", "Austin,TX"),
  ].join("\n"),
);

const POULTRY = "/?industry=poultry+processing&location=Ohio&sic=2015";

const steps = (page: Page, name: string) => page.getByRole("navigation", { name, exact: true }).getByRole("link");

async function expectSuppliers(page: Page, count: number) {
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText(new RegExp(`^${count} suppliers?$`));
}

/** The count that a step shows must be the count that it gives. */
async function take(page: Page, step: Locator, count: number) {
  await expect(step).toHaveText(new RegExp(`\\s${count}( suppliers)?$`));
  await step.click();
  await expectSuppliers(page, count);
}

test("broader, narrower and related terms give the counts that they show, and keep the place", async ({ page }) => {
  await open(page, POULTRY);
  await take(page, steps(page, "Broader").filter({ hasText: "Meat Products" }), 7);
  await take(page, steps(page, "Narrower").filter({ hasText: "Poultry" }), 3);
  await take(page, steps(page, "Narrower").filter({ hasText: "chicken nuggets" }), 2);
  await take(page, steps(page, "Broader").filter({ hasText: "2015" }), 3);
  const reported = page.waitForRequest((request) => request.postData() === '{"industry":"5144"}');
  await take(page, steps(page, "Related").filter({ hasText: "5144" }), 6);
  await reported;
  await expect(page).toHaveURL("/?location=Ohio&sic=5144");
});

test("the trail and Back undo steps, and the trail outlasts sorting and a reload", async ({ page }) => {
  const trail = page.getByRole("navigation", { name: "Your steps" }).getByRole("listitem");
  await open(page, POULTRY);
  await take(page, steps(page, "Broader").filter({ hasText: "201" }), 7);
  await take(page, steps(page, "Narrower").filter({ hasText: "2011" }), 4);
  await expect(trail).toHaveText(["“poultry processing”", "Meat Products", "Meat Packing Plants"]);
  await page.goBack();
  await expectSuppliers(page, 7);
  await page.getByRole("link", { name: "name", exact: true }).click();
  await page.reload();
  await expect(trail).toHaveCount(2);
  await trail.first().getByRole("link").click();
  await expectSuppliers(page, 3);
  await expect(trail).toHaveCount(0);
});

test("a sentence's step keeps its place, and too few results get the nearest industry with enough", async ({
  page,
}) => {
  await open(page, "/?q=meat+packing+plants+in+Ohio&sic=2011");
  await take(page, steps(page, "Suggested step"), 7);
  await expect(steps(page, "Suggested step")).toHaveCount(0);
});

test("too many results get the narrower terms that split them", async ({ page }) => {
  await open(page, "/?location=Texas");
  const terms = steps(page, "Suggested narrower terms");
  await expect(terms).toHaveText([/^Poultry.* 60$/, /^Bread.* 50$/]);
  await take(page, terms.last(), 50);
});

test("the results do not wait for the steps, whose failure can be cured", async ({ page }) => {
  await page.route("**/api/v1/reformulation?*", (route) => route.abort());
  await open(page, POULTRY);
  await expectSuppliers(page, 3);
  const reload = page.getByRole("button", { name: "Reload them" });
  await expect(reload).toBeVisible();
  await page.unrouteAll();
  await reload.click();
  await expect(steps(page, "Broader")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use({ colorScheme: "dark", viewport: { width: 360, height: 740 } });

  test("the steps unfold, fit the screen, and axe finds nothing", async ({ page }) => {
    await open(page, "/?sic=20");
    await page.getByRole("button", { name: "Broader, narrower, related" }).click();
    await expect(steps(page, "Broader")).toBeVisible();
    await expectUsable(page, "any");
  });
});
