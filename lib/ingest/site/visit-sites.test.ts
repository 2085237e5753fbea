import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { loadCatalog } from "@/lib/catalog/catalog";
import { type Database, openDatabase } from "@/lib/db/database";
import { setStatus } from "@/lib/directory/status";
import { claim, release } from "@/lib/jobs/lease";
import { cancelJob } from "@/lib/jobs/queue";
import { runLeased, runToEnd } from "@/lib/jobs/run";
import { loadEngine } from "@/lib/service/load-engine";
import { STORE_KINDS, type TemporaryStore, temporaryStore } from "@/test/stores";
import { jsonLd, serveWebSites, type WebSites } from "@/test/web-site";
import { queueSiteImport, readAddressList, readSiteImport } from "./site-imports";
import { visitSites } from "./visit-sites";

const home = (name: string, more = {}) =>
  jsonLd({ "@type": "Organization", name, description: "We make wooden pallets and skids.", ...more });

describe.each(STORE_KINDS)("importing sites into the %s database", (kind) => {
  let store: TemporaryStore;
  let database: Database;
  let sites: WebSites;

  beforeAll(async () => {
    store = await temporaryStore(kind);
    database = await openDatabase(store.settings);
    sites = await serveWebSites();
  });
  afterAll(async () => {
    await Promise.all([sites.close(), database.close()]);
    await store.remove();
  });

  const context = () => ({ database, settings: store.settings });
  const queue = (...hosts: string[]) => queueSiteImport(database.prisma, hosts.map(sites.at), "test");
  const handler = async (job) =>
    visitSites(job, { ...(await loadEngine(database.prisma)), rule: sites.rule, sic: loadCatalog().sic });
  async function finish(id: number) {
    await runToEnd(context(), id, handler);
    return (await readSiteImport(database.prisma, id)).visits;
  }

  it("makes a filed draft of each site that it can read, and gives a reason for the others", async () => {
    sites.pages = { "a.example/": home("Alder Pallets"), "empty.example/": "" };
    const visits = await finish(await queue("a.example", "empty.example", "other.example"));
    expect(visits).toMatchObject([
      { outcome: "drafted", company: { name: "Alder Pallets" } },
      { outcome: "failed", reason: expect.stringContaining("No company was found") },
      { outcome: "refused", company: null },
    ]);
    const where = { id: visits[0].company.id };
    expect(
      await database.prisma.company.findUnique({ where, include: { industries: true, reviews: true } }),
    ).toMatchObject({
      status: "draft",
      industries: expect.arrayContaining([expect.objectContaining({ code: "2448" })]),
      reviews: expect.arrayContaining([expect.objectContaining({ kind: "draft" })]),
    });
  });

  it("makes no second draft of a site, and only proposes changes to a published company", async () => {
    sites.pages = { "b.example/": home("Birch Crates") };
    const [{ company }] = await finish(await queue("b.example"));
    expect(await finish(await queue("b.example"))).toMatchObject([{ outcome: "known", company }]);
    await setStatus(database.prisma, [company.id], "published", "test");
    sites.pages = { "b.example/": home("Birch Crates", { telephone: "+1 555 0100" }) };
    expect(await finish(await queue("b.example"))).toMatchObject([{ outcome: "proposed", company }]);
    expect(await database.prisma.company.findUnique({ where: { id: company.id } })).toMatchObject({ phone: null });
  });

  it("saves nothing once it is cancelled", async () => {
    const id = await queue("c.example");
    sites.pages = {
      "c.example/": (_, response) => cancelJob(database.prisma, id).then(() => response.end(home("Cedar"))),
    };
    expect(await finish(id)).toMatchObject([{ outcome: "waiting" }]);
    expect(await database.prisma.company.count({ where: { name: "Cedar" } })).toBe(0);
  });

  it("resumes with the addresses that it had not finished", async () => {
    const { prisma } = database;
    const id = await queue("d.example", "e.example");
    const lease = await claim(prisma, { id });
    sites.pages = {
      "d.example/": home("Dogwood Skids"),
      async "e.example/"(_, response) {
        await expect
          .poll(() => prisma.company.count({ where: { name: "Dogwood Skids" } }), { timeout: 30_000 })
          .toBe(1);
        await release(prisma, lease);
        response.end(home("Elm Boxes"));
      },
    };
    await runLeased(context(), lease, handler);
    Object.assign(sites, { pages: { "e.example/": home("Elm Boxes") }, requests: [] });
    expect(await finish(id)).toMatchObject([{ outcome: "drafted" }, { outcome: "drafted" }]);
    expect(sites.requests).toEqual(["e.example/robots.txt", "e.example/"]);
  });
});

describe("a list of addresses", () => {
  it("drops remarks, blank lines and repeats", () => {
    expect(readAddressList("\ufeff# members\r\n a.example \r\n\r\nb.example\ra.example")).toEqual([
      "a.example",
      "b.example",
    ]);
  });

  it("is refused when it is empty or too long", () => {
    expect(() => readAddressList(" \n")).toThrow("at least one");
    expect(() => readAddressList(Array.from({ length: 2001 }, (_, n) => `${n}.example`).join("\n"))).toThrow(
      "at most 2,000",
    );
  });
});
