import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { COMPANIES_CSV, COMPANY_COUNT } from "./companies";
import { open, testWith } from "./fixtures";
import { markPacksInstalled } from "./reference-packs";
import { signInAsAdmin } from "./sign-in";

// A directory of its own, since these tests rename it.
const test = testWith(COMPANIES_CSV);

test.beforeEach(({ page, directory }) => signInAsAdmin(page, directory));

test("the dashboard shows coverage and searches, and a term that is taught there answers an empty search", async ({
  page,
}) => {
  const found = async (industry: string) =>
    (await (await page.request.get("/api/v1/search", { params: { industry } })).json()).total;
  await found("hydraulic cylinders");
  expect(await found("zorblets")).toBe(0);
  await open(page, "/admin");
  const region = (name: string) => page.getByRole("region", { name });
  await expect(page.getByRole("definition").first()).toHaveText(`${COMPANY_COUNT}`);
  await expect(region("Coverage by industry")).toContainText("Manufacturing");
  await expect(region("Coverage by place")).toContainText("Ohio");
  await expect(region("Frequent searches")).toContainText("hydraulic cylinders");
  await expect(region("Searches that found nothing").getByRole("link")).toHaveText(["zorblets"]);

  await page.getByLabel("Term", { exact: true }).fill("zorblets");
  await page.getByLabel("SIC code").fill("0000");
  await page.getByRole("button", { name: "Add term" }).click();
  await expect(region("Your own terms")).toContainText("is no SIC industry");
  await page.getByLabel("SIC code").fill("3593");
  await page.getByRole("button", { name: "Add term" }).click();
  await expect(page.getByRole("list", { name: "Terms" })).toContainText("3593");
  expect(await found("zorblets")).toBeGreaterThan(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole("button", { name: "Remove: zorblets" }).click();
  await expect(page.getByRole("list", { name: "Terms" })).toBeHidden({ timeout: 15_000 });
  expect(await found("zorblets")).toBe(0);
});

test("the directory's name and logo show on public pages, as text and as a picture", async ({ page }) => {
  const name = "Valley <b>Makers</b> & Traders Association";
  await open(page, "/admin/settings");
  await page.getByLabel("Directory name").fill(name);
  await page.getByRole("button", { name: "Save name" }).click();
  await expect(page.getByRole("banner")).toContainText(name);
  const choose = (buffer: Buffer) =>
    page.getByLabel("Choose a picture").setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
  await choose(Buffer.from("<svg onload='alert(1)'/>"));
  await expect(page.getByText("The logo must be a PNG, JPEG or WebP picture.")).toBeVisible();
  await choose(await page.screenshot({ clip: { x: 0, y: 0, width: 90, height: 30 } }));
  await expect(page.getByRole("button", { name: "Remove logo" })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.setViewportSize({ width: 360, height: 700 });
  await open(page, "/?q=skids");
  await expect(page).toHaveTitle(`skids | ${name}`);
  await expect(page.getByRole("banner").locator("img")).toHaveJSProperty("naturalWidth", 90);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("the button starts a job that installs the packs, and the panel follows it to its end", async ({
  page,
  directory,
}) => {
  await open(page, "/admin");
  await directory.inDatabase(markPacksInstalled);
  const packs = page.getByRole("region", { name: "Reference packs" });
  await packs.getByRole("button", { name: "Install reference packs" }).click();
  await expect(packs.getByRole("progressbar")).toBeVisible();
  await expect(packs.getByRole("progressbar")).toBeHidden({ timeout: 30_000 });
  await expect(packs).not.toContainText("Not installed");
  expect((await (await page.request.get("/api/admin/dashboard/packs")).json()).job.state).toBe("done");
});
