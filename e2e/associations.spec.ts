import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { CROWD } from "@/lib/associations/usage/record";
import { COMPANIES_CSV } from "./companies";
import { field, open, testWith } from "./fixtures";
import { signInAsAdmin } from "./sign-in";

const [CYLINDERS, SKIS, BOXES] = [
  "quillfeather-fluid-power-dayton",
  "powder-ridge-skis-denver",
  "foldwell-container-chicago",
];

// The tests stand as the proxy, and so can speak for visitors at several addresses.
const test = testWith(COMPANIES_CSV, { EID_TRUSTED_PROXIES: "127.0.0.1" });

const similar = (page: Page) => page.getByRole("region", { name: "Similar suppliers" });
const linkRow = (page: Page, hasText: string) =>
  page.getByRole("list", { name: "Links" }).getByRole("listitem").filter({ hasText });

async function visit(page: Page, address: string, slugs: string[]) {
  await page.setExtraHTTPHeaders({ "X-Forwarded-For": address });
  for (const slug of slugs) {
    const recorded = page.waitForResponse("**/api/v1/events");
    await page.goto(`/companies/${slug}`);
    expect((await recorded).status()).toBe(200);
  }
}

test("a profile leads to similar suppliers, each with its reason", async ({ page }) => {
  await open(page, `/companies/${CYLINDERS}`);
  await expect(similar(page).getByRole("listitem").first()).toContainText(/Lone Mesa Hydraulics.*Also in Fluid Power/);
  await expect(similar(page)).not.toContainText("Maple Oven");
  await similar(page).getByRole("link", { name: "Lone Mesa Hydraulics" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Lone Mesa Hydraulics");
});

test("one visitor who keeps coming back links nothing, and a crowd does", async ({ page, context }) => {
  test.slow();
  for (let round = 0; round < CROWD; round++) await visit(page, "203.0.113.1", [SKIS, BOXES]);
  // A reload would send an event late, which the next visit would take for its own.
  await visit(page, "203.0.113.1", [BOXES]);
  await expect(similar(page)).not.toContainText("Powder Ridge Skis");
  for (let other = 2; other <= CROWD; other++) await visit(page, `203.0.113.${other}`, [SKIS, BOXES]);
  await page.reload();
  await expect(similar(page)).toContainText(/Powder Ridge Skis.*Visitors often look at both/);
  expect(await context.cookies()).toEqual([]);
});

test("an event must name one known thing, and come from no other site", async ({ request }) => {
  const status = async (data: object, headers = {}) =>
    (await request.post("/api/v1/events", { data, headers })).status();
  expect(await status({ industry: "24" })).toBe(200);
  expect(await status({})).toBe(400);
  expect(await status({ industry: "24", company: SKIS })).toBe(400);
  expect(await status({ industry: "0000" })).toBe(404);
  expect(await status({ industry: "24" }, { "Sec-Fetch-Site": "cross-site" })).toBe(403);
});

test("links are closed to visitors", async ({ request }) => {
  const data = { action: "pin", first: "2015", second: "7372" };
  expect((await request.get("/api/admin/links")).status()).toBe(401);
  expect((await request.post("/api/admin/links", { data })).status()).toBe(401);
});

test("an admin pins, removes and restores links", async ({ page, directory }) => {
  await signInAsAdmin(page, directory);
  await open(page, "/admin/links");
  await field(page, "First").fill(`${directory.url}/companies/${CYLINDERS}`);
  await field(page, "Second").fill("nobody");
  await field(page, "Reason").fill("<b>Sister firm</b>");
  await page.getByRole("button", { name: "Pin link" }).click();
  await expect(page.getByText("Second must be a SIC code")).toBeVisible();
  await field(page, "Second").fill(SKIS);
  await page.getByRole("button", { name: "Pin link" }).click();
  await expect(linkRow(page, "Quillfeather")).toContainText("pinned");

  await page.getByRole("searchbox", { name: "SIC code" }).fill("2015");
  await page.getByRole("button", { name: "Show links" }).click();
  const wholesale = linkRow(page, "5144");
  await expect(wholesale).toContainText("Wholesales the same goods");
  await wholesale.getByRole("button", { name: "Remove" }).click();
  await expect(wholesale).toContainText("Never shown");
  const { links } = await (await page.request.get("/api/admin/links?state=removed")).json();
  expect(links).toMatchObject([{ first: { key: "2015" }, second: { key: "5144" } }]);
  await wholesale.getByRole("button", { name: "Restore" }).click();
  await expect(wholesale).toContainText("discovered");

  await page.goto(`/companies/${CYLINDERS}`);
  await expect(similar(page).getByRole("listitem").first()).toContainText(/Powder Ridge Skis.*<b>Sister firm<\/b>/);
});

test("the links page fits a phone, and axe finds nothing", async ({ page, directory }) => {
  await signInAsAdmin(page, directory);
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "/admin/links?of=3711");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});
