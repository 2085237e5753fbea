import { expect, type Page } from "@playwright/test";
import { field, open, supplierNames, test } from "./fixtures";

function firstSuggestion(page: Page) {
  return page.getByRole("list", { name: "Suggested industries" }).getByRole("listitem").first();
}

test("the code finder suggests as you type, and leads to suppliers and back", async ({ page }) => {
  await open(page, "/classify");
  await field(page, "business").pressSequentially("wooden pallets");
  await expect(page).toHaveURL("/classify?text=wooden+pallets");
  await expect(firstSuggestion(page)).toContainText(/2448.*\d+% likely.*Evidence.*pallet.*NAICS.*321920/i);
  await page.getByRole("link", { name: "Suppliers under SIC 2448" }).click();
  await expect(supplierNames(page)).toHaveText(["Alder Creek Industries"]);
  await page.goBack();
  await expect(field(page, "business")).toHaveValue("wooden pallets");
});

test("a whole description stays out of the address, and Back still restores it", async ({ page }) => {
  const description = "We build hydraulic cylinders and pneumatic actuators for presses. ".repeat(8);
  await open(page, "/classify?text=bread");
  await field(page, "business").fill(description);
  await expect(firstSuggestion(page)).toContainText("3593");
  await expect(page).toHaveURL("/classify");
  await page.getByRole("link", { name: "Suppliers under SIC 3593" }).click();
  await expect(supplierNames(page)).toHaveCount(3);
  await page.goBack();
  await expect(field(page, "business")).toHaveValue(description);
});

test("the code finder says when nothing fits, and when the text is too long", async ({ page }) => {
  await open(page, "/classify?text=zzqxj");
  await expect(page.getByText("No industry fits")).toBeVisible();
  await field(page, "business").fill("x".repeat(20_001));
  await expect(page.getByText("must be at most 20000 characters")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the code finder answers its form", async ({ page }) => {
    await page.goto("/classify");
    await field(page, "business").fill("wooden pallets");
    await page.getByRole("button", { name: "Find codes" }).click();
    await expect(firstSuggestion(page)).toContainText("2448");
  });
});
