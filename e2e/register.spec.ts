import { expect } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { startDirectory } from "./directory";
import { addCompany, box, button, readCompany, test } from "./editing-directory";
import { companyCount, open } from "./fixtures";

test("a company registers, and is listed only once it is approved", async ({ page, visitor }) => {
  await open(visitor, "/register");
  await button(visitor, "Send for review").click();
  await expect(box(visitor, "Company name")).toHaveAccessibleDescription("Give the company's name.");
  await box(visitor, "Company name").fill("Vetch Bakery");
  await box(visitor, "Product or service").fill("Sourdough bread");
  await box(visitor, "City").fill("Burlington, VT");
  await visitor.getByRole("button", { name: /^2051/ }).click();
  await box(visitor, "Your own address for replies").fill("owner");
  await button(visitor, "Send for review").click();
  await expect(box(visitor, "Your own address for replies")).toBeFocused();
  await expect(box(visitor, "E-mail")).toHaveAttribute("aria-invalid", "false");
  await box(visitor, "Your own address for replies").fill("owner@vetch.example");
  await expectAccessible(visitor);
  await button(visitor, "Send for review").click();
  await expect(visitor.getByRole("heading", { name: /waiting for review/ })).toBeFocused();
  const found = async () => (await (await visitor.request.get("/api/v1/search?sic=2051")).json()).total;
  expect(await found()).toBe(0);

  await open(page, "/admin/review?kind=submission");
  await expect(page.getByRole("link", { name: "owner@vetch.example" })).toBeVisible();
  await page.keyboard.press("e");
  await box(page, "Year founded").fill("2001");
  await button(page, "Publish").click();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
  expect(await found()).toBe(1);
  await visitor.goto("/companies/vetch-bakery-burlington");
  await expect(visitor.getByRole("region", { name: "Details" })).toContainText("2001");
});

test("a listing is corrected and reported from its page, and each waits for review", async ({ page, visitor }) => {
  const { id, slug } = await addCompany(page, "Willow Baskets", { phone: "937 555 0111" });
  await open(visitor, `/companies/${slug}`);
  await visitor.getByRole("link", { name: "Suggest a correction" }).click();
  await box(visitor, "Phone").fill("937 555 0122");
  await button(visitor, "Send for review").click();
  await visitor.getByRole("link", { name: "Back to the listing" }).click();
  await expect(visitor.getByRole("region", { name: "Contact" })).toContainText("937 555 0111");
  await visitor.getByRole("link", { name: "report this listing" }).click();
  await box(visitor, "What is wrong").fill("It has moved.");
  await expectAccessible(visitor);
  await button(visitor, "Send the report").click();
  await expect(visitor.getByRole("heading", { name: /waiting for review/ })).toBeVisible();

  await open(page, "/admin/review");
  await expect(page.getByRole("row")).toHaveText([/Listed nowProposed/, "Phone937 555 0111937 555 0122"]);
  await expectAccessible(page);
  await page.keyboard.press("a");
  await expect(page.getByRole("blockquote")).toHaveText("It has moved.");
  await page.keyboard.press("r");
  await expect(page.getByRole("link", { name: "Reports 0" })).toBeVisible();
  await expect.poll(async () => (await readCompany(page, id)).profile.phone).toBe("937 555 0122");
});

test("a company's account edits its own listing, and sees no other", async ({ page, visitor: owner }) => {
  const [own, other] = [
    await addCompany(page, "Yarrow Tubs"),
    await addCompany(page, "Yew Secret", {}, { status: "draft" }),
  ];
  const data = { email: "owner@yarrow.example", role: "company", company: own.slug };
  const { link } = await (await page.request.post("/api/admin/accounts", { data })).json();
  const token = new URLSearchParams(link.split("?")[1]).get("token");
  await expect(
    await owner.request.post("/api/admin/setup", { data: { ...data, token, password: "a long owner password" } }),
  ).toBeOK();

  await open(owner, "/admin/companies");
  await box(owner, "Description").fill("Oak tubs");
  await button(owner, "Save").click();
  await expect(owner.getByText("Saved.", { exact: true })).toBeVisible();
  expect((await readCompany(page, own.id)).profile.description).toBe("Oak tubs");
  await expect(owner.getByRole("button", { name: /Delete|Unpublish/ })).toHaveCount(0);
  for (const address of [`/admin/companies/${other.id}`, `/admin/companies/merge?a=${own.id}&b=${other.id}`]) {
    expect(await (await owner.request.get(address)).text()).not.toContain("Yew Secret");
  }
  for (const response of [
    await owner.request.get(`/api/v1/listings/${other.id}`),
    await owner.request.delete(`/api/v1/listings/${own.id}`),
    await owner.request.post("/api/v1/listings", { data: { profile: { name: "Another" } } }),
    await owner.request.post("/api/admin/companies/bulk", { data: { ids: [own.id], action: "archived" } }),
    await owner.request.get(`/api/admin/companies/${own.id}/history`),
  ]) {
    expect(response.status(), response.url()).toBe(403);
  }
});

test("a correction's form holds no contact details past the visitor's allowance", async ({ request }) => {
  test.slow();
  const directory = await startDirectory({ EID_CONTACTS_PER_DAY: "1" });
  try {
    await directory.importCsv("name,email\nFirst,sales@first.example\nSecond,sales@second.example");
    await expect.poll(() => companyCount(directory)).toBe(2);
    const form = async (slug: string) => (await request.get(`${directory.url}/companies/${slug}/correct`)).text();
    expect(await form("first")).toContain("sales@first.example");
    const second = await form("second");
    expect(second).toContain("Its contact details are hidden");
    expect(second).not.toContain("second.example");
  } finally {
    await directory.stop();
  }
});
