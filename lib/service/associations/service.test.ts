import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { relatedIndustries } from "@/lib/associations/related-industries";
import { likenessTo } from "@/lib/associations/similar/compare";
import { expireUsage } from "@/lib/associations/usage/expire";
import { CROWD, recordChoice } from "@/lib/associations/usage/record";
import { pseudonymOf } from "@/lib/associations/usage/visitor-key";
import { blankProfile } from "@/lib/directory/profile";
import { companiesById } from "@/lib/directory/read-companies";
import { saveCompanies } from "@/lib/directory/save";
import { Engine } from "@/lib/matching/engine";
import { generateCompanies } from "@/lib/samples/generate";
import { LiveIndex } from "@/lib/search/live-index";
import { product } from "@/test/listings";
import { STORE_KINDS, type TemporaryDatabase, temporaryDatabase } from "@/test/stores";
import { EVENTS_PER_HOUR } from "./requests";
import { type AssociationsService, associationsService } from "./service";

const engine = new Engine();
const [MINUTE, DAY] = [60_000, 86_400_000];
const crowd = (size = CROWD) => Array.from({ length: size }, (_, at) => `203.0.113.${at + 1}`);
const profile = (name: string, code: string, ...sells: string[]) => ({
  ...blankProfile(name),
  sicCodes: [code],
  products: sells.map((each) => product(each)),
});

const COMPANIES = [
  profile("Acme", "2512", "Sofas", "Recliners"),
  profile("Twin", "2512", "Recliners", "Sofas"),
  profile("Couches", "2512", "Couches"),
  profile("Stools", "2512", "Footstools"),
  profile("Dealer", "5021", "sofas", "recliners"),
  profile("Bakery", "2051", "Rye bread"),
  profile("Foundry", "3321", "Iron castings"),
];

describe.each(STORE_KINDS)("associations in the %s store", (kind) => {
  let database: TemporaryDatabase;
  let live: LiveIndex;
  let service: AssociationsService;

  async function save(profiles) {
    await saveCompanies(database.prisma, profiles, { actor: "test", fileCompany: engine.fileCompany });
    await live.catchUp();
  }
  async function visit(client: string, codes: string[], at = Date.now(), gap = 0) {
    for (const [step, item] of codes.entries()) {
      const now = new Date(at + step * gap);
      const who = await pseudonymOf(database.prisma, client, now);
      await recordChoice(database.prisma, who, { subject: "industry", item }, now);
    }
  }
  const stored = async () => (await service.links({ limit: 50, offset: 0 })).links;
  const related = async (code: string, other: string) =>
    (await relatedIndustries({ database, live })).of(code).find((each) => each.code === other);
  const similar = async (slug: string) => (await service.similar(slug, 12)).map(({ name }) => name);

  beforeAll(async () => {
    database = await temporaryDatabase(kind);
    live = await LiveIndex.open(database.prisma, async () => engine);
    service = associationsService({ database, live });
    await save(COMPANIES);
  });
  beforeEach(async () => {
    await database.prisma.$executeRaw`DELETE FROM link`;
    await database.prisma.$executeRaw`DELETE FROM usage_key`;
  });
  afterAll(() => database.close());

  test("a crowd that chooses two industries at the same time relates them, both ways", async () => {
    await Promise.all(crowd().map((client) => visit(client, ["2015", "7372"])));
    expect(await related("2015", "7372")).toMatchObject({ kind: "chosen-together" });
    expect(await related("7372", "2015")).toMatchObject({ kind: "chosen-together" });
  });

  test("one short of a crowd does not, however often each comes back", async () => {
    for (const client of crowd(CROWD - 1)) await visit(client, ["2015", "7372", "2015", "7372"]);
    expect(await stored()).toEqual([]);
  });

  test("one visitor is no crowd under the keys of many weeks, nor from many addresses of one network", async () => {
    for (let at = 0; at <= CROWD; at++) {
      await visit("203.0.113.1", ["2015", "7372"], Date.now() - at * 7 * DAY);
      await visit(`2001:db8:1:${at}::/64`, ["2448", "7372"]);
    }
    expect(await stored()).toEqual([]);
  });

  test("choices in separate visits, or of a node and its broader term, make no pair", async () => {
    for (const client of crowd()) await visit(client, ["2015", "7372", "737"], Date.now() - DAY, 31 * MINUTE);
    for (const client of crowd()) await visit(client, ["2448", "24"]);
    expect(await database.prisma.usageVote.count()).toBe(0);
  });

  test("an unused link fades, and then goes", async () => {
    for (const client of crowd()) await visit(client, ["2015", "7372"], Date.now() - 80 * DAY);
    for (const client of crowd()) await visit(client, ["2448", "7372"], Date.now() - 30 * DAY);
    for (const client of crowd()) await visit(client, ["3711", "7372"]);
    const [fresh, faded, ...rest] = await stored();
    expect([fresh?.first.key, faded?.first.key, rest]).toEqual(["3711", "2448", []]);
    expect(faded?.strength).toBeLessThan(fresh?.strength ?? 0);
    await expireUsage(database.prisma);
    expect(await database.prisma.link.count()).toBe(2);
  });

  test("events go after their visit, and votes with their week's key, which never gives the same name twice", async () => {
    const { prisma } = database;
    const [start, client] = [Date.UTC(2030, 0, 4), "203.0.113.1"];
    const counts = () => Promise.all([prisma.usageEvent.count(), prisma.usageVote.count(), prisma.usageKey.count()]);
    await visit(client, ["2015", "7372"], start);
    const { visitor } = await pseudonymOf(prisma, client, new Date(start));
    await expireUsage(prisma, new Date(start + MINUTE));
    expect(await counts()).toEqual([2, 1, 1]);
    await expireUsage(prisma, new Date(start + 31 * MINUTE));
    expect(await counts()).toEqual([0, 1, 1]);
    await expireUsage(prisma, new Date(start + 7 * DAY));
    expect(await counts()).toEqual([0, 0, 0]);
    expect((await pseudonymOf(prisma, client, new Date(start))).visitor).not.toBe(visitor);
  });

  test("a removed link stays removed, whatever the catalogue and the crowd say, until it is reset", async () => {
    await service.decide({ action: "remove", first: "5144", second: "2015" });
    for (const client of crowd()) await visit(client, ["2015", "5144"]);
    await expireUsage(database.prisma, new Date(Date.now() + 9000 * DAY));
    expect([await related("2015", "5144"), await related("5144", "2015")]).toEqual([undefined, undefined]);
    await service.decide({ action: "reset", first: "2015", second: "5144" });
    expect(await related("2015", "5144")).toMatchObject({ kind: "same-goods" });
  });

  test("a pinned link comes first with its reason, and an admin sees it among the discovered ones", async () => {
    await service.decide({ action: "pin", first: "7372", second: "2015", reason: "Plant software" });
    await service.decide({ action: "remove", first: "2015", second: "5144" });
    const { links } = await service.links({ of: "2015", limit: 50, offset: 0 });
    expect(links[0]).toMatchObject({ second: { key: "7372" }, state: "pinned", strength: 1, reason: "Plant software" });
    expect(links[1]?.state).toBe("discovered");
    expect(links.at(-1)).toMatchObject({ second: { key: "5144" }, state: "removed" });
  });

  test.each([
    ["2015", "2016", /"2016" must be a SIC code, or a company's slug/],
    ["2015", "acme", /must be a SIC code, as the first is/],
    ["acme", "https://directory.example/companies/acme?q=1", /must differ/],
    ["2015", "d", /broader or narrower/],
  ])("a link between %s and %s is refused", async (first, second, message) => {
    await expect(service.decide({ action: "pin", first, second })).rejects.toThrow(message);
  });

  test("similar suppliers share products and industry, a synonym counts, and strangers are left out", async () => {
    const names = await similar("acme");
    expect(names[0]).toBe("Twin");
    expect(names.toSorted()).toEqual(["Couches", "Dealer", "Stools", "Twin"]);
    expect(names.indexOf("Couches")).toBeLessThan(names.indexOf("Stools"));
    expect((await service.similar("acme", 1))[0]?.reasons).toEqual([
      "Also sells Recliners, Sofas",
      "Also in Wood Household Furniture, Upholstered",
    ]);
  });

  test("a crowd links two companies, and an editor unlinks two", async () => {
    for (const client of crowd()) {
      for (const company of ["acme", "bakery"]) await service.recordChoice({ company }, client);
    }
    await service.decide({ action: "remove", first: "twin", second: "acme" });
    expect(await service.similar("bakery", 6)).toMatchObject([
      { name: "Acme", reasons: ["Visitors often look at both"] },
    ]);
    expect(await similar("acme")).not.toContain("Twin");
  });

  test("an unpublished company shows through no link, even before the index knows", async () => {
    await service.decide({ action: "pin", first: "acme", second: "foundry" });
    expect((await similar("acme"))[0]).toBe("Foundry");
    await database.prisma.company.update({ where: { slug: "foundry" }, data: { status: "draft" } });
    expect(await similar("acme")).not.toContain("Foundry");
    await expect(similar("foundry")).rejects.toMatchObject({ code: "not_found" });
    await expect(service.recordChoice({ company: "foundry" }, "203.0.113.1")).rejects.toMatchObject({ status: 404 });
  });

  test("a visitor's events are limited", async () => {
    const send = () => service.recordChoice({ industry: "2448" }, "198.51.100.1");
    await send();
    await database.prisma.rateLimit.updateMany({ data: { points: EVENTS_PER_HOUR } });
    await expect(send()).rejects.toMatchObject({ code: "too_many_requests" });
  });

  test("the few candidates hold the likest company that comparing every pair finds", async () => {
    await save([...generateCompanies(engine.parts.catalog, { count: 600, seed: 1 })]);
    const ids = [...live.index.ids.view()];
    const all = (await companiesById(database.prisma, ids)).filter(({ status }) => status === "published");
    const agreeing: boolean[] = [];
    for (const company of all.filter((_, at) => at % 30 === 29)) {
      const likeness = likenessTo(engine.parts, company);
      const best = Math.max(...all.filter((other) => other !== company).map((other) => likeness(other).score));
      const [found] = await service.similar(company.slug, 1);
      if (best > 0.4) agreeing.push(Math.abs((found?.score ?? 0) - best) < 0.001);
    }
    expect(agreeing.length).toBeGreaterThan(5);
    expect(agreeing.filter(Boolean).length / agreeing.length).toBeGreaterThanOrEqual(0.9);
  });
});
