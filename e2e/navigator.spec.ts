import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { expectUsable, SCREENS } from "./accessible";
import { COMPANY_COUNT } from "./companies";
import { field, open, test } from "./fixtures";

const CYLINDERS = "Fluid Power Cylinders and Actuators";

const title = (page: Page) => page.getByRole("heading", { level: 1 });
const picture = (page: Page) => page.getByRole("application");
const shape = (page: Page, code: string) => picture(page).locator(`[data-code="${code}"]`).first();
const heightOf = async (page: Page, code: string) => Number(await shape(page, code).getAttribute("height"));

test("the API gives a node with its neighbours, and refuses an unknown code", async ({ request }) => {
  const node = await (await request.get("/api/v1/sic/3593")).json();
  expect(node).toMatchObject({
    code: "3593",
    title: CYLINDERS,
    companyCount: 3,
    broader: { code: "359" },
    narrower: [],
  });
  expect(node.related[0]).toMatchObject({ code: expect.any(String), companyCount: expect.any(Number) });
  const unknown = await request.get("/api/v1/sic/0000");
  expect([unknown.status(), (await unknown.json()).error.code]).toEqual([404, "not_found"]);
});

test("eid industries gives a node's terms in a place, and refuses an unknown code", async ({ directory }) => {
  expect(await directory.run("industries", "359", "--location", "Ohio")).toMatch(/Narrower\n.*\n +3593 +2 +6.00×/);
  await expect(directory.run("industries", "0000")).rejects.toThrow(/no code "0000"/);
});

test("the overview zooms to a cell, by wheel and by button, and Back returns", async ({ page }) => {
  await open(page, "/industries");
  await expect(page.getByRole("status").first()).toContainText(`${COMPANY_COUNT} companies`);
  const whole = await heightOf(page, "35");
  await shape(page, "35").click();
  await expect(page).toHaveURL("/industries/35?view=overview");
  await expect.poll(() => heightOf(page, "35")).toBeGreaterThan(580);
  await page.goBack();
  await expect(title(page)).toHaveText("All industries");
  await expect.poll(() => heightOf(page, "35")).toBeCloseTo(whole);
  await shape(page, "35").hover();
  await page.mouse.wheel(0, -500);
  await expect.poll(() => heightOf(page, "35")).toBeGreaterThan(1.9 * whole);
  await page.getByRole("button", { name: "Zoom out" }).click();
  await expect.poll(() => heightOf(page, "35")).toBeLessThan(1.1 * whole);
});

test("the focus view leads to broader, narrower and related terms, and reports the choice", async ({ page }) => {
  await open(page, "/industries/3593");
  const reported = page.waitForRequest("**/api/v1/events");
  await shape(page, "359").click();
  expect((await reported).postDataJSON()).toEqual({ industry: "359" });
  await expect(shape(page, "359")).toHaveAttribute("data-role", "chosen");
  await shape(page, "3593").click();
  await expect(shape(page, "3593")).toHaveAttribute("data-role", "chosen");
  const code = await picture(page)
    .locator("[data-role=related]:not([pointer-events])")
    .first()
    .getAttribute("data-code");
  await shape(page, code ?? "").click();
  await expect(page).toHaveURL(`/industries/${code}`);
  await expect(page).toHaveTitle(new RegExp(`SIC ${code}`));
});

test("the keyboard walks the tree and the picture, and jumps by words or code", async ({ page }) => {
  await open(page, "/industries");
  await page.getByRole("treeitem").first().focus();
  for (const key of ["m", "m", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/\/industries\/21\b/);
  await expect(page.getByRole("treeitem", { selected: true })).toBeFocused();
  await picture(page).press("ArrowUp");
  await expect(title(page)).toHaveText("Food and Kindred Products");
  await picture(page).press("ArrowLeft");
  await expect(title(page)).toHaveText("Manufacturing");

  await field(page, "Jump to an industry").fill("wooden skids");
  await page.getByRole("option", { name: /2448/ }).click();
  await expect(title(page)).toHaveText("Wood Pallets and Skids");
  await field(page, "Jump to an industry").fill("3593");
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText(CYLINDERS);
});

test("a place filters the counts, an unknown one is named, and two are compared", async ({ page }) => {
  await open(page, "/industries/3593");
  await page.getByRole("region", { name: "By place" }).getByRole("link", { name: "Ohio" }).click();
  await expect(page.getByRole("treeitem", { selected: true })).toHaveText(`3593 ${CYLINDERS} 2`);
  await expect(page.getByRole("region", { name: "Companies" }).getByRole("listitem")).toHaveCount(2);
  await expect(page.getByRole("region", { name: "By given or inferred code" })).toContainText("NAICS code");

  await field(page, "First place").fill("Texas");
  await field(page, "Second place").fill("Ohio");
  await page.keyboard.press("Enter");
  // 3 of all 36 companies are in it: the one in Texas, and 2 of the 4 in Ohio.
  await expect(page.getByRole("table", { name: "Concentration" }).getByRole("cell")).toHaveText(["12× 1", "6.0× 2"]);

  await field(page, "Count companies in").fill("Atlantis");
  await page.keyboard.press("Enter");
  await expect(page.getByText("knows no place called “Atlantis”")).toBeVisible();
});

test("the figures download as CSV, and the picture as SVG that stands alone", async ({ page }) => {
  await open(page, "/industries/359?location=Ohio");
  async function download(name: RegExp) {
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByLabel(name).click()]);
    return readFile(await file.path(), "utf8");
  }
  expect(await download(/as CSV/)).toContain(`industry,3593,${CYLINDERS},2,6,`);
  const svg = await download(/as SVG/);
  expect(svg).toMatch(/^<svg[^>]* xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(svg).toContain(">3593<");
  expect(svg).not.toMatch(/class=|var\(/);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap opens a cell, and two fingers zoom", async ({ page }) => {
    await open(page, "/industries");
    await shape(page, "D").tap();
    await expect(title(page)).toHaveText("Manufacturing");
    await expect.poll(() => heightOf(page, "D")).toBeGreaterThan(437);
    await picture(page).scrollIntoViewIfNeeded();
    const before = await heightOf(page, "20");
    const top = (await picture(page).boundingBox())?.y ?? 0;
    const touch = await page.context().newCDPSession(page);
    for (const [type, apart] of [
      ["touchStart", 40],
      ["touchMove", 60],
      ["touchMove", 80],
    ] as const) {
      const touchPoints = [-apart, apart].map((by, id) => ({ id, x: 180, y: top + 150 + by }));
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect.poll(() => heightOf(page, "20")).toBeGreaterThan(1.2 * before);
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a node's page reads, its tree leads on, and the sitemap lists it", async ({ page, request }) => {
    await page.goto("/industries/3593");
    await expect(page.getByRole("region", { name: "Description" })).toContainText("hydraulic cylinders");
    await expect(page.getByRole("region", { name: "NAICS" })).toContainText("333995");
    await page.getByRole("treeitem", { name: /^3594/ }).click();
    await expect(title(page)).toHaveText("Fluid Power Pumps and Motors");
    expect(await (await request.get("/sitemaps/pages.xml")).text()).toContain("/industries/3593</loc>");
  });

  test("an unknown code is not found, and a letter in lower case is redirected", async ({ page }) => {
    expect((await page.goto("/industries/0000"))?.status()).toBe(404);
    await expect(title(page)).toHaveText("Page not found");
    await page.goto("/industries/d");
    await expect(page).toHaveURL("/industries/D");
  });
});

for (const [colorScheme, width] of SCREENS) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    for (const address of ["/industries?location=Ohio", "/industries/3593"]) {
      test(`${address} fits the screen, and axe finds nothing`, async ({ page }) => {
        await open(page, address);
        await expect(picture(page).locator("[data-code]").first()).toBeVisible();
        await expectUsable(page, "any");
      });
    }
  });
}
