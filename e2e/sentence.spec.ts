import { expect, type Locator, type Page } from "@playwright/test";
import { expectUsable } from "./accessible";
import { ACID_CSV, FAILED, FAR, MET, PURCHASER, SENTENCE, UNKNOWN } from "./acid-companies";
import { field, open, supplierNames, testWith } from "./fixtures";

const test = testWith(ACID_CSV);

const SENTENCE_PAGE = `/?${new URLSearchParams({ q: SENTENCE })}`;
const WIDTHS = [360, 1280];

const box = (page: Page) => field(page, "What do you need?");
const chips = (page: Page) => page.getByRole("list", { name: "Your search" });
const options = (page: Page) => page.getByRole("listbox").getByRole("option");
const map = (page: Page) => page.getByRole("region", { name: "Map" });

async function tabTo(page: Page, target: Locator) {
  const handle = await target.elementHandle();
  for (let presses = 0; presses < 60; presses++) {
    if (await handle?.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${target}.`);
}

for (const width of WIDTHS) {
  test.describe(`${width} px wide`, () => {
    test.use({ viewport: { width, height: 800 } });

    test("the sentence is read, judged and shortlisted by keyboard alone", async ({ page }) => {
      await open(page, "/");
      await tabTo(page, box(page));
      await page.keyboard.type(SENTENCE);
      await page.keyboard.press("Enter");

      await expect(page).toHaveURL(SENTENCE_PAGE);
      await expect(supplierNames(page)).toHaveText([MET, UNKNOWN]);
      for (const part of [/citric acid/, /food.grade/i, /99\.5/, /25 kg/, /New England/]) {
        await expect(chips(page).getByRole("button", { name: part })).toHaveCount(1);
      }
      const checks = page.getByRole("list", { name: "Requirements" });
      await expect(checks.first().getByRole("listitem")).toHaveText([/^Met/, /^Met.*99\.8/, /^Met/]);
      await expect(checks.last().getByRole("listitem")).toHaveText([/^Not stated/, /^Not stated/, /^Not stated/]);
      await expect(page.getByText("1 company was left out for failing a requirement")).toBeVisible();
      await expect(page.locator("mark").first()).toHaveText(/citric/i);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);

      const shortlist = page.getByRole("button", { name: `Shortlist ${MET}` });
      await tabTo(page, shortlist);
      await page.keyboard.press("Space");
      await expect(shortlist).toHaveAttribute("aria-pressed", "true");
    });

    for (const colorScheme of ["light", "dark"] as const) {
      test(`axe finds nothing serious in ${colorScheme} with filters, suggestions and the map open`, async ({
        page,
      }) => {
        await page.emulateMedia({ colorScheme });
        await open(page, `${SENTENCE_PAGE}&map=open`);
        await expect(map(page)).toBeVisible();
        await page.getByText("More filters").click();
        await box(page).fill("citr");
        await expect(options(page).first()).toBeVisible();
        await page.keyboard.press("ArrowDown");
        await expectUsable(page);
      });
    }
  });
}

test("chips are edited and removed by keyboard, and Back returns to the sentence", async ({ page }) => {
  await open(page, SENTENCE_PAGE);
  const purity = chips(page).getByRole("button", { name: "Edit Purity" });
  await tabTo(page, purity);
  await page.keyboard.press("Enter");
  await page.keyboard.type("never mind");
  await page.keyboard.press("Escape");
  await expect(purity).toBeFocused();
  await expect(page).toHaveURL(SENTENCE_PAGE);

  await page.keyboard.press("Enter");
  await page.keyboard.type("purity at least 97%");
  await page.keyboard.press("Enter");
  await expect(supplierNames(page).filter({ hasText: FAILED })).toBeVisible();
  await expect(purity).toContainText("97%");
  await expect(purity).toBeFocused();

  await tabTo(page, chips(page).getByRole("link", { name: /Remove.*New England/ }));
  await page.keyboard.press("Enter");
  await expect(supplierNames(page).filter({ hasText: FAR })).toBeVisible();
  await expect(chips(page)).toBeFocused();

  await page.goBack();
  await page.goBack();
  await expect(box(page)).toHaveValue(SENTENCE);
  await expect(supplierNames(page)).toHaveText([MET, UNKNOWN]);
});

test("the three fields take over what the sentence said", async ({ page }) => {
  await open(page, SENTENCE_PAGE);
  await page.getByRole("link", { name: "Use three fields" }).click();
  await expect(field(page, "Place")).toHaveValue("New England");
  await expect(field(page, "Product")).toHaveValue(/citric acid.*99\.5%/);
  await expect(supplierNames(page)).toHaveText([MET, UNKNOWN]);
});

test("each of the three fields suggests as you type, and a choice fills it", async ({ page }) => {
  await open(page, "/?form=fields");
  for (const [name, typed, whole] of [
    ["Industry", "industrial organic ch", /^industrial organic chemicals/i],
    ["Product", "citric a", /^citric acid/i],
    ["Place", "new engl", /^New England/],
  ] as const) {
    await field(page, name).fill(typed);
    await expect(options(page).first()).toHaveText(whole);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(field(page, name)).toHaveValue(whole);
    await expect(options(page)).toHaveCount(0);
  }
  await expect(page).toHaveURL("/?form=fields");
});

test("Enter searches for what was typed while suggestions show, and a suggested company opens", async ({ page }) => {
  await open(page, "/");
  await box(page).fill("citric");
  await expect(options(page).first()).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/?q=citric");
  await expect(options(page)).toHaveCount(0);
  await box(page).fill("wachu");
  await options(page).filter({ hasText: MET }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MET);
});

for (const facet of ["industry", "place", "type", "size"]) {
  test(`a count in the ${facet} facet is the number of its results`, async ({ page }) => {
    await open(page, "/?q=citric+acid");
    const step = page
      .getByRole("navigation", { name: `Narrow by ${facet}` })
      .getByRole("link")
      .first();
    const count = Number(await step.locator("span").last().textContent());
    expect(count).toBeLessThan(await supplierNames(page).count());
    await step.click();
    await expect(supplierNames(page)).toHaveCount(count);
    await expect(box(page)).toHaveValue("citric acid");
  });
}

test("on a phone the facets unfold", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await open(page, SENTENCE_PAGE);
  await page.getByText("Narrow the results").click();
  await page.getByRole("link", { name: "Distributor" }).click();
  await expect(supplierNames(page)).toHaveText([UNKNOWN]);
});

test("more filters narrow the search, and one that empties it is named and can be relaxed", async ({ page }) => {
  await open(page, SENTENCE_PAGE);
  await page.getByText("More filters").click();
  await page.getByRole("textbox", { name: "Certification" }).fill("ISO 9001");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(supplierNames(page)).toHaveText([MET]);
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Certification" })).toHaveValue("");

  await field(page, "Business type").selectOption("Retailer");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByRole("heading", { name: "No suppliers match" })).toBeVisible();
  await expect(page.getByRole("paragraph").filter({ hasText: /retailer|business type/i })).toBeVisible();
  await page.getByRole("navigation", { name: "Wider searches" }).getByRole("link").first().click();
  await expect(supplierNames(page)).toHaveText([MET, UNKNOWN]);
  await expect(field(page, "Business type")).toHaveValue("");
});

test("results sort by name and size, and by distance only when there are distances", async ({ page }) => {
  const sort = (name: string) => page.getByRole("navigation", { name: "Sort by" }).getByRole("link", { name });
  await open(page, "/?q=citric+acid");
  await expect(sort("distance")).toHaveCount(0);
  await sort("name").click();
  await expect(supplierNames(page)).toHaveText([FAR, UNKNOWN, FAILED, MET]);
  await sort("size").click();
  await expect(supplierNames(page)).toHaveText([FAR, UNKNOWN, MET, FAILED]);

  await open(page, "/?q=citric+acid+within+250+miles+of+Hartford,+CT");
  await sort("distance").click();
  await expect(supplierNames(page)).toHaveText([FAILED, MET, UNKNOWN]);
  await expect(page.getByText(/^5\d mi \(9\d km\) away$/)).toBeVisible();
});

test("a seller turns the search round to find purchasers, and back", async ({ page }) => {
  await open(page, "/?q=citric+acid");
  await page.getByRole("radio", { name: "Purchasers" }).check();
  await expect(page.getByRole("heading", { name: "1 purchaser", exact: true })).toBeVisible();
  await expect(page.getByRole("list", { name: "Purchasers" }).getByRole("heading")).toHaveText([PURCHASER]);
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Suppliers" })).toBeChecked();
  await expect(supplierNames(page)).toHaveCount(4);
});

test("the map draws the places and the radius without the network, and a dot or a row narrows", async ({
  page,
  baseURL,
}) => {
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await open(page, "/?q=citric+acid+within+250+miles+of+Hartford,+CT");
  await page.getByRole("link", { name: "Show map" }).click();
  await expect(map(page).locator("circle")).toHaveCount(3);
  await expect(map(page).locator("path[stroke-dasharray]")).toBeVisible();
  await map(page).locator("circle", { hasText: "Worcester" }).click();
  await expect(supplierNames(page)).toHaveText([MET]);
  await expect(map(page).locator("circle")).toHaveCount(1);
  await page.goBack();
  await map(page).getByRole("table").getByRole("link", { name: "Portland" }).press("Enter");
  await expect(supplierNames(page)).toHaveText([UNKNOWN]);
  expect([...origins]).toEqual([baseURL]);
});

test("the page loads under 200 kB of compressed JavaScript until the map is opened", async ({ page }) => {
  const scriptBytes = () =>
    page.evaluate(() =>
      (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
        .filter(({ name }) => new URL(name).pathname.endsWith(".js"))
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    );
  await open(page, SENTENCE_PAGE);
  await page.waitForLoadState("networkidle");
  const before = await scriptBytes();
  expect(before).toBeLessThan(200_000);
  await page.getByRole("link", { name: "Show map" }).click();
  await expect(map(page)).toBeVisible();
  expect(await scriptBytes()).toBeGreaterThan(before);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the box searches, a filter narrows and a chip is removed", async ({ page }) => {
    await page.goto("/");
    await box(page).fill(SENTENCE);
    await page.getByText("More filters").click();
    await field(page, "Business type").selectOption("Manufacturer");
    await box(page).press("Enter");
    await expect(supplierNames(page)).toHaveText([MET]);
    await chips(page)
      .getByRole("link", { name: /Remove.*New England/ })
      .click();
    await expect(supplierNames(page)).toHaveCount(2);
  });
});
