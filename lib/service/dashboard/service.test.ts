import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { runToEnd } from "@/lib/jobs/run";
import { checksumOf, PACKS } from "@/lib/reference/packs";
import { ListingIndex } from "@/lib/search/listing-index";
import { LiveIndex } from "@/lib/search/live-index";
import { searchQuerySchema } from "@/lib/search/query";
import { company } from "@/test/listings";
import { STORE_KINDS, type TemporaryDatabase, temporaryDatabase } from "@/test/stores";
import { loadEngine } from "../load-engine";
import { coverageOf } from "./coverage";
import { installJob } from "./install-job";
import { MOST_SEARCHES } from "./search-counts";
import { type DashboardService, dashboardService } from "./service";

describe.each(STORE_KINDS)("the dashboard on the %s database", (kind) => {
  let database: TemporaryDatabase;
  let live: LiveIndex;
  let dashboard: DashboardService;

  const searched = (fields: object, total: number, on = dashboard) =>
    on.recordSearch(searchQuerySchema.parse(fields), { total });

  beforeAll(async () => {
    database = await temporaryDatabase(kind);
    live = await LiveIndex.open(database.prisma, loadEngine);
    dashboard = dashboardService({ database, live });
  });
  beforeEach(async () => void (await database.prisma.searchCount.deleteMany()));
  afterAll(() => database.close());

  it("counts a company once in a division and a place, and says how many have neither", () => {
    const index = new ListingIndex(live.index.engine);
    const ohio = { region: "OH", country: "US" };
    [
      company("Two codes", { sic: ["3593", "3594"], ...ohio }),
      company("Moved", { sic: ["0111"], country: "FR" }),
      company("Bare"),
    ].forEach((each, at) => void index.put({ ...each, id: at + 1 }));
    index.put({ ...company("Moved", { sic: ["3593"], ...ohio }), id: 2 });
    const { divisions, ...rest } = coverageOf(index);
    expect(divisions.filter(({ companies }) => companies > 0)).toMatchObject([{ code: "D", companies: 2, covered: 2 }]);
    expect(rest).toMatchObject({
      companies: 3,
      unfiled: 1,
      unplaced: 1,
      areas: [{ name: "Ohio, United States", companies: 2 }],
    });
  });

  it("adds up the searches of several processes, and writes none while it records", async () => {
    const other = dashboardService({ database, live });
    searched({ q: "Wood  Skids" }, 4);
    searched({ q: "wood skids" }, 4, other);
    searched({ product: "qwzx", location: "Ohio" }, 0);
    expect(await database.prisma.searchCount.count()).toBe(0);
    await other.close();
    const nothing = { query: "product=qwzx&location=ohio", count: 1, found: 0 };
    expect(await dashboard.searches()).toEqual({
      total: 3,
      frequent: [{ query: "q=wood+skids", count: 2, found: 4 }, nothing],
      unanswered: [nothing],
    });
    searched({ product: "qwzx", location: "Ohio" }, 1);
    expect((await dashboard.searches()).unanswered).toEqual([]);
  });

  it("counts no empty search, further page, order, narrowing or e-mail address", async () => {
    const q = "skids";
    for (const fields of [{}, { q, offset: 20 }, { q, sort: "name" }, { q, sic: "24" }, { q: "buyer@firm.example" }])
      searched(fields, 1);
    expect((await dashboard.searches()).total).toBe(0);
  });

  it("keeps a day's most frequent searches through a flood, and forgets old days", async () => {
    await database.prisma.searchCount.create({
      data: { day: new Date(0), query: "q=old", count: 9, found: 1, lastAt: new Date(0) },
    });
    for (const round of [1, 2]) {
      searched({ q: "skids" }, 1);
      searched({ q: "skids" }, 1);
      for (let made = 0; made < 3 * MOST_SEARCHES; made++) searched({ q: `flood ${round} ${made}` }, 0);
      await dashboard.close();
    }
    expect(await database.prisma.searchCount.count()).toBe(MOST_SEARCHES);
    expect((await dashboard.searches()).frequent[0]).toMatchObject({ query: "q=skids", count: 4 });
  });

  it("removes a term from one industry and leaves it in another", async () => {
    const term = { kind: "term", text: "zorblets" } as const;
    await dashboard.teach({ ...term, code: "3593" });
    await dashboard.teach({ ...term, code: "2448" });
    await dashboard.forget({ ...term, code: "3593" });
    expect(await dashboard.lessons()).toMatchObject([{ ...term, code: "2448" }]);
  });

  it("refuses a logo that is no plain picture, and keeps the one it had", async () => {
    const png = Buffer.from("89504e470d0a1a0a00", "hex");
    await dashboard.setLogo(png);
    for (const text of ['<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', "<html>", ""]) {
      await expect(dashboard.setLogo(Buffer.from(text))).rejects.toMatchObject({ code: "invalid_file" });
    }
    expect(await dashboard.logo()).toEqual({ bytes: new Uint8Array(png), type: "image/png" });
  });

  it("installs packs in one job however often it is asked, with progress, and reports a failure", async () => {
    const file = Buffer.from("section,hscode,description\nI,01,Beasts\n");
    const server = createServer(({ url }, response) => response.end(url === "/good" ? file : "another edition"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    async function install(path: string) {
      await Promise.all([dashboard.installPacks(), dashboard.installPacks()]);
      const queued = await database.prisma.job.findMany({ where: { state: "queued" } });
      expect(queued).toHaveLength(1);
      const addresses = [`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`];
      const packs = PACKS.filter(({ name }) => name === "goods").map((pack) => ({
        ...pack,
        addresses,
        checksum: checksumOf(file),
        size: file.length,
      }));
      const progress: number[] = [];
      await runToEnd({ database, settings: database.settings }, queued[0]?.id ?? 0, installJob(packs), (done) =>
        progress.push(done),
      );
      return { ...(await dashboard.packs()).job, progress };
    }
    await dashboard.installPacks();
    await dashboard.cancelInstall();
    expect((await dashboard.packs()).job?.state).toBe("cancelled");
    expect(await install("/bad")).toMatchObject({ state: "failed", error: expect.stringContaining("--from") });
    expect(await install("/good")).toMatchObject({ state: "done", progress: expect.arrayContaining([file.length]) });
    expect(await database.prisma.referenceHeading.count()).toBe(1);
  });
});
