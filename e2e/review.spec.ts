import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { addCompany, box, button, readCompany, test } from "./editing-directory";
import { open } from "./fixtures";

const opened = (page: Page) =>
  page.getByRole("list", { name: "Waiting for review" }).getByRole("button", { expanded: true });

test.beforeEach(async ({ page }) => {
  const { items } = await (await page.request.get("/api/admin/review")).json();
  const decisions = items.map(({ id }: { id: number }) => ({ id, action: "reject" }));
  await page.request.post("/api/admin/review", { data: { decisions } });
});

test("doubtful codes and places are settled by keyboard", async ({ page }) => {
  const blank = await addCompany(page, "Zqx Holdings", { sicCodes: [] });
  const lost = await addCompany(page, "Lost Pallets", { city: "Cincinatti", region: "OH" });
  const stray = await addCompany(page, "Stray Pallets", { city: "Qwzx", region: "OH" });
  await open(page, "/admin/review");
  await expect(opened(page)).toContainText("Zqx Holdings");
  await page.keyboard.press("j");
  await expect(opened(page)).toContainText("Lost Pallets");
  await expectAccessible(page);
  await page.keyboard.press("1");
  await expect(opened(page)).toBeFocused();
  await expect(opened(page)).toContainText("Stray Pallets");
  await box(page, "City").fill("");
  await page.keyboard.type("Akron");
  await page.keyboard.press("Enter");
  await expect(opened(page)).toContainText("Zqx Holdings");
  await page.getByRole("searchbox").pressSequentially("rye bread");
  await page.getByRole("button", { name: /2051/ }).waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: /2051/ }).click();
  await expect(page.getByRole("link", { name: "All 0" })).toBeVisible();
  expect((await readCompany(page, blank.id)).industries).toEqual(["2051"]);
  expect((await readCompany(page, lost.id)).profile.city).toBe("Cincinnati");
  expect((await readCompany(page, stray.id)).profile.city).toBe("Akron");
});

test("duplicates stand side by side, and either can be kept", async ({ page }) => {
  const older = await addCompany(page, "Twin Reels", { street: "1 Mill Road" });
  const newer = await addCompany(page, "Twin Reels", { street: "9 Dock Street" });
  await open(page, "/admin/review?kind=duplicate");
  await expect(page.getByRole("row", { name: /^Street/ })).toHaveText("Street1 Mill Road9 Dock Street");
  await expectAccessible(page);
  await page.keyboard.press("m");
  await expect.poll(async () => (await readCompany(page, older.id)).mergedIntoId).toBe(newer.id);
});

test("a correction is amended before it is applied, and an edit made meanwhile stays", async ({ page, request }) => {
  const { id, slug, profile } = await addCompany(page, "Amended Casks");
  await request.post("/api/v1/submissions", { data: { kind: "correction", slug, profile: { employees: "12" } } });
  await open(page, "/admin/review?kind=correction");
  await button(page, "Edit first").click();
  await box(page, "City").fill("Akron");
  const products = Array.from({ length: 1200 }, (_, n) => ({ name: `Cask ${n}`, description: "oak ".repeat(60) }));
  await expect(
    await page.request.put(`/api/v1/listings/${id}`, { data: { profile: { ...profile, products } } }),
  ).toBeOK();
  await button(page, "Apply").click();
  await expect
    .poll(async () => (await readCompany(page, id)).profile)
    .toMatchObject({ city: "Akron", employees: "12" });
  expect((await readCompany(page, id)).profile.products).toHaveLength(1200);
});

test("a bulk decision carries out what it can, and brings back the rest with the reason", async ({ page, request }) => {
  await addCompany(page, "Known Drums", { street: "5 Kiln Lane" });
  for (const name of ["Fresh Drums", "Known Drums", "Later Drums"]) {
    const street = name === "Known Drums" ? "5 Kiln Lane" : null;
    await request.post("/api/v1/submissions", {
      data: { profile: { name, street, city: "Dayton, OH", sicCodes: ["3412"] } },
    });
  }
  await open(page, "/admin/review?kind=submission");
  await expect(opened(page)).toBeFocused();
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.keyboard.press("r");
  await expect(opened(page)).toContainText("Fresh Drums");
  await page.keyboard.press("*");
  await expect(button(page, "Accept selected")).toBeVisible();
  await page.keyboard.press("Shift+A");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("the same company as Known Drums");
  await expect(page.getByRole("link", { name: "Submissions 1" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Update that listing instead").click();
  await expect.poll(async () => (await (await request.get("/api/v1/search?sic=3412")).json()).total).toBe(3);
});
