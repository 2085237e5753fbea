import { expect } from "@playwright/test";
import { MARKUP_NAME, MARKUP_TEXT } from "./companies";
import { supplierNames, test } from "./fixtures";

test("a profile shows what the company gave, and leads to its industry", async ({ page }) => {
  await page.goto("/companies/quillfeather-fluid-power-dayton");
  await expect(page).toHaveTitle(/^Quillfeather Fluid Power, Dayton/);
  for (const text of [
    "120 Piston Way",
    "Rotary actuators",
    "presses and lifts",
    "50–99",
    "1962",
    "gives this SIC code",
  ]) {
    await expect(page.getByRole("article").getByText(text).first()).toBeVisible();
  }
  await expect(page.getByRole("link", { name: "quillfeather.example" })).toHaveAttribute(
    "href",
    /^https:\/\/quillfeather/,
  );
  await expect(page.getByRole("link", { name: "Manufacturing", exact: true })).toHaveAttribute("href", "/industries/D");
  await expect(page.getByRole("link", { name: "(3593)" })).toHaveAttribute("href", "/industries/3593");
});

test("a profile says when its industry was inferred from a NAICS code", async ({ page }) => {
  await page.goto("/companies/tamarack-motion-inc-cleveland");
  await expect(page.getByRole("region", { name: "Industries" })).toContainText(
    "Inferred from the listing's NAICS code",
  );
  await expect(page.getByRole("region", { name: "NAICS codes as given" })).toContainText("333995");
});

test("markup in a company's text stays text", async ({ page }) => {
  const injected = page.locator("main b, main i, main img, a[href^='javascript']");
  await page.goto("/?product=beeswax+candles");
  await expect(supplierNames(page).first()).toHaveText(MARKUP_NAME);
  await expect(injected).toHaveCount(0);
  await page.goto((await supplierNames(page).first().getByRole("link").getAttribute("href")) ?? "");
  await expect(page.getByRole("region", { name: "About" })).toContainText(MARKUP_TEXT);
  await expect(injected).toHaveCount(0);
  const organization = JSON.parse((await page.locator("script[type='application/ld+json']").textContent()) ?? "");
  expect(organization).toMatchObject({ name: MARKUP_NAME, description: MARKUP_TEXT });
});

for (const address of ["/companies/nobody", "/companies/%00", "/companies/%E0", "/nowhere"]) {
  test(`${address} is a 404 page`, async ({ page }) => {
    expect((await page.goto(address))?.status()).toBe(404);
    await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  });
}
