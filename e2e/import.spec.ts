import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import * as fc from "fast-check";
import { packagePath } from "@/lib/paths";
import { scatteredProducts, timeless } from "@/test/crash-file";
import { rowsXml, sheetCells, workbookOf } from "@/test/workbooks";
import { type Directory, startDirectory } from "./directory";
import { companyCount, open, supplierNames } from "./fixtures";
import { ADMIN, signInAsAdmin } from "./sign-in";

const test = base.extend<{ directory: Directory }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  directory: async ({}, use) => {
    const directory = await startDirectory();
    await use(directory).finally(() => directory.stop());
  },
});
test.describe.configure({ timeout: 300_000 });
test.use({ actionTimeout: 30_000 });

/** Each step is a job, whose process must start first. */
const JOB = { timeout: 90_000 };

const MEMBERS = [
  ["Our members"],
  ["Member", "Town", "State", "Products", "Fax"],
  ["Alder Pallets", "Dayton", "OH", "Wooden pallets; Skids", "1"],
  ["&lt;b&gt;Birch&lt;/b&gt; Bakery", "Akron", "OH", "Bread", "2"],
  ["", "Kent", "OH", "Hydraulic cylinders", "3"],
];

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

async function choose(page: Page, directory: Directory, name: string, content: string | Buffer) {
  await open(page, `${directory.url}/admin/imports`);
  await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return readFile(await file.path());
}

async function expectAccessible(page: Page) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test("an admin goes from the first start to a published, searchable import, and back", async ({ page, directory }) => {
  await open(page, directory.setupLink);
  await page.getByLabel("E-mail").fill(ADMIN.email);
  for (const label of ["Password", "Type it again"]) await page.getByLabel(label).fill(ADMIN.password);
  await button(page, "Create admin account").click();
  await page.getByRole("link", { name: "Imports", exact: true }).click();
  await expect(page.getByText("Nothing has been imported yet.")).toBeVisible();
  await expectAccessible(page);
  const samples = await companyCount(directory);

  await choose(page, directory, "members.xlsx", workbookOf({ sheets: { Members: rowsXml(MEMBERS) } }));
  await expect(page.getByText("no column of company names")).toBeVisible(JOB);
  await expect(button(page, "Import 3 rows")).toBeDisabled();
  await page.getByLabel("Member", { exact: true }).selectOption("Company name");
  await expect(page.getByRole("row", { name: /Alder Pallets Dayton, Ohio/ })).toBeVisible();
  await expect(page.getByText("One column is not imported.")).toBeVisible();

  await button(page, "Dry run").click();
  await expect(button(page, "2 Created")).toBeVisible(JOB);
  expect(await companyCount(directory)).toBe(samples);
  await expectAccessible(page);

  await button(page, "Import 3 rows").click();
  await expect(page.getByRole("heading", { name: "Imported" })).toBeVisible(JOB);
  await expect(page.getByRole("row", { name: "5 Refused The row has no company name." })).toBeVisible();
  await button(page, "2 Created").click();
  await expect(page.getByRole("link", { name: "<b>Birch</b> Bakery" })).toBeVisible();
  await expectAccessible(page);
  const [firstImport, refused] = [page.url(), await download(page, "Refused rows")];
  await expect.poll(() => companyCount(directory)).toBe(2);
  await open(page, `${directory.url}/?product=wood+skids`);
  await expect(supplierNames(page)).toHaveText(["Alder Pallets"]);

  await choose(page, directory, "mended.csv", refused.toString().replace(",,Kent", ",Cedar Cylinders,Kent"));
  await button(page, "Import 1 row").click(JOB);
  await expect(page.getByRole("link", { name: "Cedar Cylinders" })).toBeVisible(JOB);

  await open(page, firstImport);
  await button(page, "Undo this import").click();
  await button(page, "Yes, undo it").click();
  await expect(page.getByText("2 removed")).toBeVisible(JOB);
  await open(page, `${directory.url}/admin/imports`);
  const sheet = await sheetCells(await download(page, "Export as Excel"));
  expect(sheet.map(([name]) => name)).toEqual(["name", "Cedar Cylinders"]);
});

test("a file that cannot be read says why, and a long import can be cancelled and resumed", async ({
  page,
  directory,
}) => {
  await signInAsAdmin(page, directory);
  await choose(page, directory, "old.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"));
  await expect(page.getByText(/legacy Excel file.*Save As/)).toBeVisible(JOB);
  await button(page, "Choose another file").click();
  await expect(page.getByText("Nothing has been imported yet.")).toBeVisible();

  // Larger than the bodies that Next holds in memory.
  const rows = Array.from({ length: 6000 }, (_, n) => `Plant ${n},2448,${"x".repeat(2000)}`);
  await choose(page, directory, "plants.csv", ["name,sic,Notes", ...rows].join("\n"));
  await button(page, "Import 6,000 rows").click(JOB);
  await expect(page.getByText(/[1-9][\d,]* of 6,000/)).toBeVisible(JOB);
  await button(page, "Cancel").click();
  await expect(page.getByRole("heading", { name: "Cancelled part of the way" })).toBeVisible(JOB);
  await button(page, "Resume").click();
  await expect(button(page, "6,000 Created")).toBeVisible(JOB);
  await expect.poll(() => companyCount(directory)).toBe(6000);
});

test("an import whose server is killed is finished by the next start, as if it had not been", async ({ request }) => {
  const folder = await mkdtemp(join(tmpdir(), "eid-crash-"));
  const [eid, file] = [packagePath("build/eid.js"), join(folder, "products.csv")];
  const envOf = (name: string) => ({
    ...process.env,
    PORT: "0",
    HOST: "127.0.0.1",
    DATABASE_URL: "",
    EID_DATA_DIR: join(folder, name),
  });
  const run = (name: string, ...args: string[]) =>
    promisify(execFile)(process.execPath, [eid, ...args], { env: envOf(name) });

  async function start() {
    const server = spawn(process.execPath, [eid, "start"], { env: envOf("killed") });
    const ended = once(server, "exit");
    let output = "";
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (output += text));
    const printed = async (pattern: RegExp) => {
      await expect.poll(() => output, JOB).toMatch(pattern);
      return output.match(pattern)?.[0];
    };
    const kill = async (signal: NodeJS.Signals) => server.kill(signal) && (await ended);
    return { url: await printed(/http:\/\/127\.0\.0\.1:\d+/), printed, kill };
  }

  await writeFile(file, scatteredProducts(1500));
  await run("unbroken", "import", file);
  await run("unbroken", "export", join(folder, "unbroken.json"));
  let server = await start();
  try {
    const token = await server.printed(/(?<=token=)\S+(?=\n)/);
    await request.post(`${server.url}/api/admin/setup`, { data: { ...ADMIN, token } });
    await request.post(`${server.url}/api/admin/imports?name=products.csv`, { data: await readFile(file) });
    const view = async () => (await request.get(`${server.url}/api/admin/imports/1`)).json();
    await expect.poll(view, JOB).toMatchObject({ state: "ready" });
    const data = { step: "publish", mapping: (await view()).mapping };
    await request.post(`${server.url}/api/admin/imports/1/steps`, { data });

    for (const delay of await fc.sample(fc.noBias(fc.nat(200)), { seed: 3, numRuns: 2 })) {
      const before = (await view()).counts.rows;
      await expect.poll(async () => (await view()).counts.rows, { ...JOB, intervals: [20] }).toBeGreaterThan(before);
      await new Promise((resolve) => setTimeout(resolve, delay));
      await server.kill("SIGKILL");
      server = await start();
      expect(await view()).toMatchObject({ state: "importing" });
    }
    await expect.poll(view, JOB).toMatchObject({ state: "imported", counts: { rows: 4500 } });
    const exported = await (await request.get(`${server.url}/api/admin/export?format=json`)).text();
    expect(timeless(exported)).toEqual(timeless(await readFile(join(folder, "unbroken.json"), "utf8")));
  } finally {
    await server.kill("SIGTERM");
    await rm(folder, { recursive: true, force: true });
  }
});
