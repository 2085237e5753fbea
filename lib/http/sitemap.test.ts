import { afterAll, beforeAll, expect, it } from "vitest";
import type { LiveIndex } from "@/lib/search/live-index";
import { directoryService } from "@/lib/service/directory-service";
import type { BuyerService } from "@/lib/service/service";
import { type TemporaryDatabase, temporaryDatabase } from "@/test/stores";
import { sitemapFile, sitemapIndex } from "./sitemap";

const ORIGIN = "https://eid.example";
let database: TemporaryDatabase;
let service: BuyerService;

beforeAll(async () => {
  database = await temporaryDatabase("embedded");
  await database.prisma.$executeRaw`
    INSERT INTO company (slug, identity, name, status, is_sample)
    SELECT 'c-' || n, n::text, 'C', (CASE n WHEN 1 THEN 'draft' WHEN 2 THEN 'archived' ELSE 'published' END)::company_status, n = 3
    FROM generate_series(1, 50004) n`;
  // A sitemap reads the database alone.
  service = directoryService(database.prisma, {} as LiveIndex);
});
afterAll(() => database.close());

async function addresses(response: Promise<Response>) {
  return [...(await (await response).text()).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
}

it("divides the real, published companies among files of 50,000 ids", async () => {
  expect(await addresses(sitemapIndex(service, ORIGIN))).toEqual(
    ["pages", "companies-1", "companies-2"].map((file) => `${ORIGIN}/sitemaps/${file}.xml`),
  );
  const first = await addresses(sitemapFile(service, ORIGIN, "companies-1.xml"));
  expect([first.length, first[0]]).toEqual([49_997, `${ORIGIN}/companies/c-4`]);
  expect(await addresses(sitemapFile(service, ORIGIN, "companies-2.xml"))).toEqual(
    [1, 2, 3, 4].map((n) => `${ORIGIN}/companies/c-5000${n}`),
  );
});

it.each(["companies-3.xml", "companies-0.xml", "other"])("has no file %s", async (file) => {
  await expect(sitemapFile(service, ORIGIN, file)).rejects.toMatchObject({ code: "not_found" });
});
