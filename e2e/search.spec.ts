import { expect, type Page } from "@playwright/test";
import { BAKERY_COUNT, COMPANY_COUNT } from "./companies";
import { field, open, supplierNames, test } from "./fixtures";

async function firstNames(page: Page, count: number) {
  await expect(supplierNames(page).first()).toBeVisible();
  return (await supplierNames(page).allTextContents()).slice(0, count).sort();
}

async function search(page: Page, fields: Record<string, string>) {
  for (const [name, text] of Object.entries(fields)) await field(page, name).fill(text);
  await page.keyboard.press("Enter");
}

const OHIO_CYLINDER_MAKERS = ["Quillfeather Fluid Power", "TAMARACK MOTION INC"];

test("hydraulic cylinders in Ohio puts Ohio companies under SIC 3593 first, by SIC or by NAICS", async ({ page }) => {
  await open(page, "/");
  await page.getByRole("link", { name: "Use three fields" }).click();
  await search(page, { Industry: "hydraulic cylinders", Place: "Ohio" });
  await expect(page).toHaveURL("/?industry=hydraulic+cylinders&location=Ohio");
  await expect(page).toHaveTitle("Suppliers of hydraulic cylinders in Ohio | EID");
  await expect(page.getByRole("list", { name: "Why it matched" }).first()).toBeVisible();
  expect(await firstNames(page, 2)).toEqual(OHIO_CYLINDER_MAKERS);
  await expect(page.getByText("Lone Mesa")).toHaveCount(0);
  await expect(field(page, "Place")).toBeFocused();
});

test("cardboard shipping cartons gives box makers", async ({ page }) => {
  await page.goto("/?product=cardboard+shipping+cartons");
  expect(await firstNames(page, 2)).toEqual(["Foldwell Container", "Kestrel Packaging"]);
});

test("wooden skids reaches SIC 2448", async ({ page }) => {
  await page.goto("/?industry=wooden+skids");
  expect(await firstNames(page, 1)).toEqual(["Alder Creek Industries"]);
  await expect(page.getByRole("list", { name: "How the search was read" })).toContainText("2448");
});

test("a misspelling is corrected, and the page says so", async ({ page }) => {
  await page.goto("/?industry=hydralic+cylinders");
  await expect(page.getByText("Spelling corrected to hydraulic cylinders")).toBeVisible();
});

test("Back restores the fields and the results, from a profile and from another search", async ({ page }) => {
  await open(page, "/?form=fields");
  await search(page, { Industry: "wooden skids" });
  await expect(supplierNames(page).first()).toHaveText("Alder Creek Industries");
  await search(page, { Industry: "hydraulic cylinders", Place: "Texas" });
  await page.getByRole("link", { name: "Lone Mesa Hydraulics" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Lone Mesa Hydraulics");

  await page.goBack();
  await expect(field(page, "Place")).toHaveValue("Texas");
  await expect(supplierNames(page)).toHaveText(["Lone Mesa Hydraulics"]);
  await page.goBack();
  await expect(field(page, "Industry")).toHaveValue("wooden skids");
  await expect(field(page, "Place")).toHaveValue("");
  await expect(supplierNames(page).first()).toHaveText("Alder Creek Industries");
  await expect(page).toHaveTitle("Suppliers of wooden skids | EID");
});

test("paging shows each supplier once", async ({ page }) => {
  await open(page, "/?sic=2051");
  const first = await supplierNames(page).allTextContents();
  await page.getByRole("link", { name: "Next" }).click();
  await expect(page.getByText(`21–${BAKERY_COUNT} of ${BAKERY_COUNT}`)).toBeVisible();
  expect(new Set([...first, ...(await supplierNames(page).allTextContents())]).size).toBe(BAKERY_COUNT);
  await expect(page.getByRole("link", { name: "Next" })).toHaveCount(0);
  await page.goto("/?sic=2051&offset=500");
  await page.getByRole("link", { name: "Go to the first page" }).click();
  await expect(supplierNames(page)).toHaveText(first);
});

test("an empty search lists everything, a facet narrows it to its count, and the filter can be removed", async ({
  page,
}) => {
  await open(page, "/");
  await page.getByRole("button", { name: "Search" }).click();
  const everything = page.getByRole("heading", { name: `${COMPANY_COUNT} suppliers`, exact: true });
  await expect(everything).toBeVisible();
  const facet = page.getByRole("navigation", { name: "Narrow by industry" }).getByRole("link").last();
  const count = await facet.locator("span").last().textContent();
  await facet.click();
  await expect(page.getByRole("heading", { name: new RegExp(`^${count} suppliers?$`) })).toBeVisible();
  await page.getByRole("list", { name: "Your search" }).getByRole("link", { name: "Remove" }).click();
  await expect(everything).toBeVisible();
});

test("an empty result offers a wider search with its count", async ({ page }) => {
  await open(page, "/?industry=hydraulic+cylinders&location=Germany");
  await expect(page.getByRole("heading", { name: "No suppliers match" })).toBeVisible();
  const wider = page.getByRole("navigation", { name: "Wider searches" }).getByRole("link").first();
  const count = await wider.locator("span").last().textContent();
  await wider.click();
  await expect(supplierNames(page)).toHaveCount(Number(count));
});

test("the last results stay while the next load, and a failed search can be tried again", async ({ page }) => {
  await open(page, "/?industry=wooden+skids");
  await page.route("**/api/v1/search?*", (route) => route.abort());
  await search(page, { Industry: "hydraulic cylinders" });
  await expect(page.locator("[aria-busy=true]")).toContainText("Alder Creek Industries");
  await expect(page.getByText("The directory did not answer")).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("link", { name: "Lone Mesa Hydraulics" })).toBeVisible();
});

test("an invalid address shows its message", async ({ page }) => {
  const messages = {
    [`/?product=${"x".repeat(10_000)}`]: '"product" must be at most 500 characters',
    "/?limit=many": '"limit" must be a whole number from 1 to 100',
    "/?sic=20&sic=35": '"sic" must be given only once',
    "/?product=a%00b": '"product" must not hold a NUL character',
  };
  for (const [address, message] of Object.entries(messages)) {
    await open(page, address);
    await expect(page.getByRole("main").getByRole("alert")).toContainText(message);
  }
});

test("an overlong search typed in the form gets a message", async ({ page }) => {
  await open(page, "/?form=fields");
  await search(page, { Product: "x".repeat(10_000) });
  await expect(page.getByText("must be at most 500 characters")).toBeVisible();
  await search(page, { Product: "é".repeat(45_000) });
  await expect(page.getByText("far too long")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the form searches", async ({ page }) => {
    await page.goto("/");
    await page.getByRole("link", { name: "Use three fields" }).click();
    await search(page, { Industry: "hydraulic cylinders", Place: "Ohio" });
    await expect(page).toHaveTitle("Suppliers of hydraulic cylinders in Ohio | EID");
    expect(await firstNames(page, 2)).toEqual(OHIO_CYLINDER_MAKERS);
  });
});
