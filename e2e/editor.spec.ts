import { expect } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { MARKUP_TEXT } from "./companies";
import { addCompany, box, button, readCompany, test } from "./editing-directory";
import { open } from "./fixtures";

test("a company is entered with its industry suggested, and its place and attributes shown", async ({
  page,
  visitor,
}) => {
  await open(page, "/admin/companies/new");
  await box(page, "Company name").fill("Quarry Acids");
  await box(page, "Product or service").fill("Citric acid");
  await box(page, "Details").fill("Food grade, 9.5% pure, in 25 kg bags");
  await box(page, "City").fill("Cumming, GA 30040");
  await expect(page.getByText("Understood as Cumming, Georgia, United States.")).toBeVisible();
  await page.getByRole("button", { name: /^Correct purity/ }).click();
  await page.keyboard.insertText("99.5% pure");
  await expect(page.getByRole("button", { name: /^Correct purity/ })).toContainText("99.5%");
  const suggested = page.getByRole("list", { name: "Suggested industries" }).getByRole("button", { name: /^2869/ });
  await expect(suggested).toContainText(/Matches .*acid/i);
  await suggested.click();

  await box(page, "Website").fill("javascript:alert(1)");
  await button(page, "Save").click();
  await expect(box(page, "Website")).toBeFocused();
  await expect(box(page, "Website")).toHaveAccessibleDescription(/is not an http or https address/);
  await expectAccessible(page);
  await box(page, "Website").fill("quarry.example");
  await button(page, "Save").click();
  await expect(page).toHaveURL(/companies\/\d+$/);
  await expect(box(page, "Postal code")).toHaveValue("30040");

  await visitor.goto("/?product=citric+acid,+purity+at+least+99%25");
  await visitor.getByRole("link", { name: "Quarry Acids" }).click();
  await expect(visitor.getByRole("region", { name: "Industries" })).toContainText("Chosen by the directory's staff");
});

test("the loser of a conflict keeps all their typing, and chooses between the two values", async ({ page }) => {
  const listing = await addCompany(page, "Rowan Crates");
  await open(page, `/admin/companies/${listing.id}`);
  await box(page, "Description").fill("Mine");
  await box(page, "Phone").fill("937 555 0101");
  await box(page, "Year founded").fill("1990");
  const theirs = { ...listing.profile, description: "Theirs", phone: "937 555 0202", employees: "12" };
  await page.request.put(`/api/v1/listings/${listing.id}`, { data: { ...listing, profile: theirs } });

  await button(page, "Save").click();
  const conflict = page.getByRole("region", { name: "Conflicting changes" });
  await expect(conflict).toContainText("Theirs");
  await expect(box(page, "Description")).toHaveValue("Mine");
  await expect(box(page, "Employees")).toHaveValue("12");
  await button(page, "Save").click();
  await expect(page.getByText("first choose between")).toBeVisible();
  await expectAccessible(page);
  await conflict.getByRole("group", { name: "Description" }).getByRole("button", { name: "Keep mine" }).click();
  await conflict.getByRole("group", { name: "Phone" }).getByRole("button", { name: "Use theirs" }).click();
  await button(page, "Save").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  expect((await readCompany(page, listing.id)).profile).toEqual({ ...theirs, description: "Mine", yearFounded: 1990 });
});

test("history shows who changed what, and a change or a deletion can be undone", async ({ page, request }) => {
  const { id, slug } = await addCompany(page, "Spruce Skids", { description: "Before" });
  await open(page, `/admin/companies/${id}`);
  await box(page, "Description").fill("After");
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.getByRole("link", { name: "View its page" }).click();
  await button(page, "Save").click();
  const latest = page.getByRole("region", { name: "History" }).getByRole("listitem").first();
  await expect(latest).toContainText(/Edited by admin@directory.example.*DescriptionBeforeAfter/);
  await latest.getByRole("button", { name: "Undo this change" }).click();
  await expect(box(page, "Description")).toHaveValue("Before");

  await button(page, "Delete").click();
  await expect(latest).toContainText("Deleted");
  expect((await request.get(`/companies/${slug}`)).status()).toBe(404);
  await button(page, "Restore").click();
  await expect(latest).toContainText("Restored");
  expect((await request.get(`/companies/${slug}`)).status()).toBe(200);
});

test("the list is searched and filtered, and acts on several companies at once", async ({ page }) => {
  for (const name of ["Tupelo North", "Tupelo South", "Tupelo West"]) await addCompany(page, name);
  await open(page, "/admin/companies");
  const rows = page.getByRole("list", { name: "Companies" }).getByRole("listitem");
  await page.getByRole("searchbox").fill("tupe");
  await expect(rows).toHaveCount(3);
  await page.getByLabel("Select Tupelo West").check();
  await button(page, "Unpublish").click();
  await expect(rows.first()).toContainText("draft");
  await page.getByLabel("Status").selectOption("Published");
  await expect(rows).toHaveCount(2);
  await page.getByLabel("Select all").check();
  await expectAccessible(page);
  await button(page, "Delete").click();
  await expect(page.getByText("No company matches")).toBeVisible();
  await button(page, "Undo").click();
  await expect(rows).toHaveCount(2);
});

test("a likely duplicate is warned of and merged, and its old addresses redirect", async ({ page, request }) => {
  const kept = await addCompany(page, "Umber Mills", { website: "umber.example" });
  const dropped = await addCompany(page, "Beta Mills", { website: "umber.example", phone: "937 555 0177" });
  await open(page, `/admin/companies/${dropped.id}`);
  await page.getByRole("link", { name: "Compare and merge" }).click();
  await expect(page.getByRole("row", { name: /^Company name/ })).toContainText("Umber MillsBeta Mills");
  await expectAccessible(page);
  await button(page, "Merge, keeping the left").click();
  await expect(box(page, "Former names")).toHaveValue("Beta Mills");
  for (const path of ["/companies", "/api/v1/companies"]) {
    const response = await request.get(`${path}/${dropped.slug}`, { maxRedirects: 0 });
    expect([response.status(), response.headers().location]).toEqual([308, `${path}/${kept.slug}`]);
  }
  await button(page, "Unpublish").click();
  await expect(button(page, "Publish")).toBeVisible();
  expect((await request.get(`/companies/${dropped.slug}`, { maxRedirects: 0 })).status()).toBe(404);
});

test("markup and formulas in any field stay text on every page", async ({ page }) => {
  const text = (field: string) => `=${field}() <img src=x><b>${field}</b></script>`;
  const product = { name: text("product"), description: MARKUP_TEXT, attributes: { [text("key")]: text("value") } };
  const texts = ["street", "city", "region", "postalCode", "description", "advertisement", "source"];
  const profile = {
    ...Object.fromEntries(texts.map((field) => [field, text(field)])),
    phone: `${text("phone")} 55501`,
    formerNames: [text("former")],
    certifications: [text("certificate")],
    products: [product],
  };
  const { id, slug } = await addCompany(page, text("name"), profile);
  const other = await addCompany(page, "Plain Text");
  await page.request.post("/api/v1/submissions", { data: { kind: "report", slug, message: MARKUP_TEXT } });
  for (const address of [
    "/admin/companies",
    `/admin/companies/${id}`,
    `/admin/companies/merge?a=${id}&b=${other.id}`,
    "/admin/review?kind=report",
    "/?sic=2448&limit=100",
    `/shortlist?slugs=${slug}`,
    `/companies/${slug}/correct`,
    `/companies/${slug}`,
  ]) {
    await open(page, address);
    await expect(page.getByRole("main"), address).toContainText(text("name"));
    await expect(page.locator("main b, main img, main script:not([type='application/ld+json'])"), address).toHaveCount(
      0,
    );
  }
  const organization = JSON.parse((await page.locator("script[type='application/ld+json']").textContent()) ?? "");
  expect(organization).toMatchObject({
    name: text("name"),
    address: { streetAddress: text("street") },
    makesOffer: [{ itemOffered: { description: MARKUP_TEXT } }],
  });
  await page.request.delete(`/api/v1/listings/${id}`);
});
