import { expect, type Locator, type Page } from "@playwright/test";
import { ACIDS, bakerySlugs, comparedNames, test } from "./buyer-directory";
import { open } from "./fixtures";

const NAMES = ["Acadia Acids", "Berkshire Citrates", "Casco Chemical"];
const headerLink = (page: Page) =>
  page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name: "Shortlist" });

async function shortlistAcids(page: Page) {
  await open(page, "/?product=citric+acid");
  for (const name of NAMES) await page.getByRole("button", { name: `Shortlist ${name}` }).click();
}

async function draftOf(link: Locator) {
  const href = (await link.getAttribute("href")) ?? "";
  const { pathname, search } = new URL(href);
  // A mail program, unlike URLSearchParams, takes "+" for itself.
  const fields = search
    .slice(1)
    .split("&")
    .map((pair) => pair.split("=").map(decodeURIComponent));
  return { href, to: decodeURIComponent(pathname), ...Object.fromEntries(fields) };
}

test("a shortlist is counted in the header, outlasts a reload, and is one list in every tab", async ({
  page,
  context,
}) => {
  await shortlistAcids(page);
  await expect(headerLink(page)).toHaveText("Shortlist 3");
  await page.reload();
  await expect(page.getByRole("button", { name: "Shortlist Acadia Acids", pressed: true })).toBeVisible();
  const other = await context.newPage();
  await open(other, "/shortlist");
  await expect(comparedNames(other)).toHaveText(NAMES);
  await other.getByRole("button", { name: "Remove Berkshire Citrates" }).click();
  await expect(comparedNames(other)).toHaveText(["Acadia Acids", "Casco Chemical"]);
  await expect(headerLink(page)).toHaveText("Shortlist 2");
  other.on("dialog", (dialog) => dialog.accept());
  await other.getByRole("button", { name: "Empty the shortlist" }).click();
  await expect(other.getByText("Your shortlist is empty")).toBeVisible();
});

test("a link shows its list and leaves the visitor's own alone until asked", async ({ page, browser }) => {
  await shortlistAcids(page);
  await headerLink(page).click();
  const link = await page.getByRole("textbox", { name: "Link to this shortlist" }).inputValue();
  const colleague = await browser.newPage();
  await open(colleague, "/companies/alder-pallets");
  await colleague.getByRole("button", { name: "Shortlist Alder Pallets" }).click();
  await open(colleague, link);
  await expect(comparedNames(colleague)).toHaveText(NAMES);
  await expect(headerLink(colleague)).toHaveText("Shortlist 1");
  await colleague.getByRole("button", { name: "Add 3 to my shortlist" }).click();
  await colleague.getByRole("link", { name: "See your shortlist" }).click();
  await expect(comparedNames(colleague)).toHaveText(["Alder Pallets", ...NAMES]);
  await colleague.close();
});

test("a company that has gone is named, and a damaged entry is passed over", async ({ page }) => {
  await open(page, `/shortlist?slugs=${ACIDS[0]},gone-works`);
  await expect(page.getByRole("main").getByRole("alert")).toContainText(/No longer in the directory.*gone-works/);
  const entries = [null, { slug: "gone-works", name: "Gone Works", sought: "" }];
  await page.evaluate((json) => localStorage.setItem("eid.shortlist", json), JSON.stringify(entries));
  await open(page, "/shortlist");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Gone Works");
  await page.getByRole("button", { name: "Remove from the list" }).click();
  await expect(page.getByText("Your shortlist is empty")).toBeVisible();
});

test("a shortlist holds 50, and says so", async ({ page }) => {
  await open(page, `/shortlist?slugs=${bakerySlugs(51)}`);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("at most 50");
  await open(page, `/shortlist?slugs=${bakerySlugs(50)}`);
  await page.getByRole("button", { name: "Add 50 to my shortlist" }).click();
  await open(page, `/companies/${ACIDS[0]}`);
  await page.getByRole("button", { name: "Shortlist Acadia Acids" }).click();
  await expect(page.getByText("Your shortlist is full")).toBeVisible();
  await expect(headerLink(page)).toHaveText("Shortlist 50");
});

test("on a phone the comparison shows two companies side by side, and scrolls to the rest", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, `/shortlist?slugs=${ACIDS}`);
  const comparison = page.getByRole("region", { name: "Comparison" });
  const facts = [
    "Portland, Maine",
    "(2869)",
    "99.8%",
    "50–99",
    "12 million USD",
    "since 1962",
    "ISO 9001",
    "sales+acid@",
  ];
  for (const fact of facts) await expect(comparison.locator("td:first-child", { hasText: fact })).toHaveCount(1);
  await expect(comparison.locator("dt", { hasText: "purity" })).toHaveCount(1);
  await expect(comparedNames(page).nth(1)).toBeInViewport({ ratio: 1 });
  await comparison.focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("ArrowRight");
  await expect(comparedNames(page).nth(2)).toBeInViewport({ ratio: 1 });
});

test("an enquiry to the shortlist quotes the search, uses Bcc, and names who has no address", async ({ page }) => {
  await shortlistAcids(page);
  await headerLink(page).click();
  const enquiry = page.getByRole("region", { name: "Enquiry" });
  await expect(enquiry.getByRole("textbox")).toHaveValue("citric acid");
  await expect(enquiry).toContainText("No e-mail address is listed for Casco Chemical");
  const need = "acid ≥ 99.5% & more?\n&cc=other@a.example #1";
  await enquiry.getByRole("textbox").fill(need);
  expect(await draftOf(enquiry.getByRole("link", { name: "Write to 2 suppliers" }))).toEqual({
    href: expect.stringMatching(/^mailto:\?[\x21-\x7e]+$/),
    to: "",
    bcc: "sales+acid@acadia.example,hello@berkshire.example",
    subject: `Enquiry: ${need.replace("\n", " ")}`,
    body: expect.stringContaining(need.replace("\n", "\r\n")),
  });
});

test("an enquiry from a profile quotes the search that led there", async ({ page }) => {
  await open(page, "/?product=citric+acid");
  await page.getByRole("link", { name: "Acadia Acids" }).click();
  await expect(page.getByRole("textbox", { name: "What you need" })).toHaveValue("citric acid");
  expect(await draftOf(page.getByRole("link", { name: "Write an enquiry" }))).toMatchObject({
    to: "sales+acid@acadia.example",
    body: expect.stringContaining('"citric acid"'),
  });
});

test("a long enquiry to many suppliers is divided into links of a safe length", async ({ page }) => {
  await open(page, `/shortlist?slugs=${bakerySlugs(50)}`);
  const enquiry = page.getByRole("region", { name: "Enquiry" });
  await enquiry.getByRole("textbox").fill("ライ麦パン🍞".repeat(100));
  await expect(enquiry).toContainText("cut short");
  const drafts = await Promise.all((await enquiry.getByRole("link").all()).map(draftOf));
  expect(Math.max(...drafts.map(({ href }) => href.length))).toBeLessThan(2000);
  const recipients = drafts.flatMap(({ to, bcc }) => (bcc ?? to).split(","));
  expect([recipients.length, new Set(recipients).size]).toEqual([50, 50]);
});
