import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { sheetCells } from "@/test/workbooks";
import { ACIDS, BAKERY_COUNT, bakerySlugs, test } from "./buyer-directory";
import { open } from "./fixtures";

const rowsOf = (csv: Buffer) => parse<Record<string, string>>(csv, { bom: true, columns: true });

async function download(page: Page, kind: string) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: `Download as ${kind}` }).click(),
  ]);
  return readFile(await file.path());
}

test("a shortlist downloads as CSV that an import reads back unchanged, and as Excel", async ({
  page,
  request,
  directory,
}) => {
  const profiles = async () => {
    const { companies } = await (await request.get(`/api/v1/companies?slugs=${ACIDS}`)).json();
    return companies.map((company: object) => ({ ...company, confirmedAt: null }));
  };
  await open(page, `/shortlist?slugs=${ACIDS},${ACIDS[0]}`);
  const csv = await download(page, "CSV");
  expect(rowsOf(csv)).toMatchObject([
    { name: "Acadia Acids", email: "sales+acid@acadia.example", description: expect.stringMatching(/^'=1\+1/) },
    { name: "Berkshire Citrates" },
    { name: "Casco Chemical" },
  ]);
  const before = await profiles();
  await directory.importCsv(csv.toString());
  expect(await profiles()).toEqual(before);

  const sheet = await sheetCells(await download(page, "Excel"));
  expect(sheet.map(([name]) => name)).toEqual(["name", "Acadia Acids", "Berkshire Citrates", "Casco Chemical"]);
  expect(sheet[1]).toEqual(expect.arrayContaining(["+1 207 555 0100", before[0].description]));
});

test("a search's export follows its fields and its order", async ({ request }) => {
  const names = async (query: string) =>
    rowsOf(await (await request.get(`/api/v1/export?${query}`)).body()).map(({ name }) => name);
  expect(await names("product=citric+acid&location=Maine&sort=name")).toEqual(["Acadia Acids", "Casco Chemical"]);
  expect(await names("q=citric+acid&employees=10-19")).toEqual(["Berkshire Citrates"]);
  expect(await names("product=citric+acid&sort=size")).toEqual([
    "Acadia Acids",
    "Berkshire Citrates",
    "Casco Chemical",
  ]);
});

test("the cap is announced in the page and in a header", async ({ page, request }) => {
  await open(page, "/?sic=2051");
  expect(new Set(rowsOf(await download(page, "CSV")).map(({ name }) => name)).size).toBe(200);
  await expect(page.getByText(`first 200 of ${BAKERY_COUNT}`)).toBeVisible();
  const headers = async (sic: string) => (await request.get(`/api/v1/export?sic=${sic}`)).headers();
  expect(await headers("2051")).toMatchObject({ "x-total-count": `${BAKERY_COUNT}`, "x-capped-at": "200" });
  expect(await headers("2869")).not.toHaveProperty("x-capped-at");
});

test("contact details are counted together at every door, and past the limit pages show without them", async ({
  page,
  request,
}) => {
  // 200, 5 more, 3, 1 and 1 make the day's 210.
  const doors = [
    "/api/v1/export?sic=2051",
    `/api/v1/companies?slugs=${bakerySlugs(BAKERY_COUNT).slice(-50)}`,
    "/shortlist?slugs=alder-pallets,birch-pallets,cedar-pallets",
    `/api/v1/companies/${ACIDS[1]}`,
    `/companies/${ACIDS[2]}`,
  ];
  for (const door of doors) expect((await request.get(door)).status()).toBe(200);

  for (const door of [`export?slugs=${ACIDS[0]}`, `companies/${ACIDS[0]}`]) {
    const response = await request.get(`/api/v1/${door}`, { headers: { "x-eid-client": "someone else" } });
    expect(response.status()).toBe(429);
    expect(Number(response.headers()["retry-after"])).toBeGreaterThan(0);
    expect(await response.json()).toEqual({ error: { code: "too_many_contacts", message: expect.any(String) } });
  }
  for (const door of [
    `/companies/${ACIDS[0]}`,
    `/shortlist?slugs=${ACIDS[0]}`,
    `/api/v1/companies?slugs=${ACIDS[0]}`,
  ]) {
    const text = await (await request.get(door)).text();
    expect(text).toContain("Sodium citrate");
    expect(text).not.toMatch(/acadia\.example|555 0100|Wharf/);
  }
  await open(page, `/shortlist?slugs=${ACIDS}`);
  await expect(page.getByText("Contact details are hidden")).toHaveCount(1);
  await expect(page.getByRole("link", { name: "hello@berkshire.example" })).toBeVisible();
  await page.getByRole("link", { name: "Download as CSV" }).click();
  await expect(page.getByText("contact details of 210 companies a day")).toBeVisible();
  const other = await request.get(`/api/v1/companies/${ACIDS[0]}`, { headers: { "X-Forwarded-For": "198.51.100.1" } });
  expect((await other.json()).email).toBe("sales+acid@acadia.example");
});

test("the 61st export in an hour is refused", async ({ request }) => {
  const address = `/api/v1/export?slugs=${ACIDS[0]}`;
  for (let made = 0; made < 60; made++) expect((await request.get(address)).status()).toBe(200);
  const response = await request.get(address);
  expect([response.status(), (await response.json()).error.code]).toEqual([429, "too_many_exports"]);
});

test("search results hold no contact details", async ({ request }) => {
  for (const address of [
    "/api/v1/search?product=citric+acid",
    "/?product=citric+acid",
    "/api/v1/search?product=formula",
  ]) {
    const text = await (await request.get(address)).text();
    expect(text).toContain("Acadia Acids");
    expect(text).not.toMatch(/acadia\.example|berkshire\.example|555.01|Wharf/);
  }
});
