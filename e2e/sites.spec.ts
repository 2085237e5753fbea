import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { jsonLd, serveWebSites } from "@/test/web-site";
import { expectAccessible } from "./accessible";
import { companyCount, field, open, test } from "./fixtures";
import { signInAsAdmin } from "./sign-in";

test.beforeEach(({ page, directory }) => signInAsAdmin(page, directory));

test("an import gives a reason for each address, and does not reach this machine", async ({ page, directory }) => {
  const sites = await serveWebSites({ "127.0.0.1/": "" });
  try {
    await open(page, "/admin/sites");
    await field(page, "Web addresses").fill("# nothing");
    await page.getByRole("button", { name: "Read the sites" }).click();
    await expect(page.getByText("Give at least one web address")).toBeVisible();
    await field(page, "Web addresses").fill(`${sites.at("127.0.0.1")}\n<b>not an address</b>`);
    await page.getByRole("button", { name: "Read the sites" }).click();
    await expect(page.getByText("Finished: 2 of 2 addresses")).toBeVisible({ timeout: 30_000 });
    await expect(page.getByRole("list", { name: "Addresses" }).getByRole("listitem")).toHaveText([
      /Refused.*loopback/,
      /<b>not an address<\/b>Refused/,
    ]);
    await page.goBack();
    await expect(page.getByRole("link", { name: "and 1 more" })).toBeVisible();
    await expectAccessible(page);
    await expect(directory.run("import-site", sites.at("127.0.0.1"))).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringContaining("loopback"),
    });
    expect(sites.requests).toEqual([]);
  } finally {
    await sites.close();
  }
});

test("an import shows its drafts as they come, and can be cancelled", async ({ page, directory }) => {
  test.slow();
  const sites = await serveWebSites({
    "alder.example/": jsonLd({ "@type": "Organization", name: "Alder Pallets", description: "Wooden pallets." }),
    "closed.example/robots.txt": "User-agent: *\nDisallow: /",
    "slow.example/": () => {},
  });
  const addresses = ["alder.example", "closed.example", "slow.example"].map(sites.at);
  const reader = spawn(process.execPath, ["--import", "tsx", "e2e/site-reader.ts", directory.dataDir, ...addresses], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(reader, "exit");
  try {
    await open(page, `/admin/sites/${await once(reader.stdout, "data")}`);
    await expect(page.getByText("2 of 3 addresses. It goes on")).toBeVisible({ timeout: 30_000 });
    await page.getByRole("button", { name: "Cancel" }).click();
    await expect(page.getByText("Cancelled: 2 of 3 addresses")).toBeVisible();
    await expect(page.getByRole("link", { name: "Alder Pallets" })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Refused" }).click();
    await expect(page.getByRole("list", { name: "Addresses" }).getByRole("listitem")).toHaveText([/robots\.txt/]);
    const { results } = await (await page.request.get("/api/v1/search?product=alder")).json();
    expect(results).toMatchObject([{ name: "Alder Creek Industries" }]);
  } finally {
    await sites.close();
    await ended;
  }
});

test("a running server shows a restored backup, and lists what it replaced", async ({ page, directory }) => {
  test.slow();
  const file = join(directory.dataDir, "mine.jsonl.gz");
  const before = await companyCount(directory);
  await directory.run("backup", file);
  await directory.importCsv("name,products\nLatecomer Springs,coil springs");
  await expect.poll(() => companyCount(directory)).toBe(before + 1);
  await expect(directory.run("restore", file)).rejects.toThrow("--replace");
  await directory.run("restore", "--replace", file);
  await expect.poll(() => companyCount(directory)).toBe(before);
  await open(page, "/admin/backups");
  await expect(page.getByRole("region", { name: "Kept backups" })).toContainText("Before a restore");
  await expectAccessible(page);
});
