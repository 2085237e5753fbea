// Installs EID in a new project outside the checkout, and uses it there: `npx tsx test/check-package.ts [SOURCE]`.
// SOURCE is anything that `npm install` takes, such as a git URL. Without one, the checkout is packed.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { expect as baseExpect, chromium, type Page } from "@playwright/test";
import { launchOptions } from "@/e2e/chromium";
import { type Directory, startDirectory } from "@/e2e/directory";
import { companyCount, open, supplierNames } from "@/e2e/fixtures";
import { signInAsAdmin } from "@/e2e/sign-in";
import { packagePath } from "@/lib/paths";
import { checkEngineExport, checkEngineTypes } from "./engine-export";

const TIMEOUT = 90_000;
const expect = baseExpect.configure({ timeout: TIMEOUT });
const project = mkdtempSync(join(tmpdir(), "eid-package-"));
const installed = join(project, "node_modules/eid");

function npm(cwd: string, ...words: string[]) {
  return execFileSync("npm", words, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

function pack() {
  return `./${npm(packagePath("."), "pack", "--silent", "--pack-destination", project)}`;
}

function checkContents() {
  const files = readdirSync(installed, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(installed, join(entry.parentPath, entry.name)))
    .filter((file) => !file.startsWith("node_modules/"));
  const texts = new Map(files.map((file) => [file, readFileSync(join(installed, file), "latin1")]));
  const isImported = (file: string) =>
    [...texts.values()].some((text) => text.includes(`"./${relative("build", file)}"`));
  const checkout = packagePath(".").slice(0, -1);
  expect({
    unwanted: files.filter((file) => /\.(test|spec)\.|^\.next\/(cache|dev)\//.test(file)),
    staleChunks: files.filter((file) => /^build\/[^/]+-[A-Z\d]{8}\.js$/.test(file) && !isImported(file)),
    namingTheCheckout: files.filter((file) =>
      [`"${checkout}"`, `"${checkout}/node_modules`].some((path) => texts.get(file)?.includes(path)),
    ),
  }).toEqual({ unwanted: [], staleChunks: [], namingTheCheckout: [] });
}

async function checkPages(page: Page, directory: Directory) {
  const failures: string[] = [];
  page.setDefaultTimeout(TIMEOUT);
  page.on("pageerror", (error) => failures.push(error.message));
  page.on("response", (response) => response.status() >= 400 && failures.push(response.url()));

  await open(page, `${directory.url}/?product=wood+skids`);
  await expect(supplierNames(page).first()).toBeVisible();
  for (const path of ["/lab", "/industries"]) await open(page, directory.url + path);

  await signInAsAdmin(page, directory);
  await open(page, `${directory.url}/admin/imports`);
  const buffer = Buffer.from("name,city,region,products\nAlder Pallets,Dayton,OH,Wooden pallets\n");
  await page.getByLabel("Choose a file").setInputFiles({ name: "members.csv", mimeType: "text/csv", buffer });
  await page.getByRole("button", { name: "Import 1 row" }).click();
  await expect.poll(() => companyCount(directory)).toBe(1);
  await open(page, `${directory.url}/?product=wood+skids&location=Ohio`);
  await expect(supplierNames(page)).toHaveText(["Alder Pallets"]);
  expect(failures).toEqual([]);
}

async function checkServer() {
  const directory = await startDirectory({}, join(project, "node_modules/.bin/eid"));
  try {
    const browser = await chromium.launch(launchOptions());
    await checkPages(await browser.newPage(), directory).finally(() => browser.close());
  } finally {
    await directory.stop();
  }
}

try {
  writeFileSync(join(project, "package.json"), "{}");
  npm(project, "install", "--no-audit", "--no-fund", "--prefer-offline", process.argv[2] ?? pack());
  process.chdir(project);
  checkContents();
  expect(npm(project, "exec", "--no", "--", "eid", "--help")).toContain("Usage: eid");
  checkEngineExport(project);
  checkEngineTypes(project);
  await checkServer();
  console.log("The installed package works.");
} finally {
  rmSync(project, { recursive: true, force: true });
}
