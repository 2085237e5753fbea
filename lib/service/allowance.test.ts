import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { requestLimit } from "@/lib/auth/request-limit";
import { type Database, openDatabase } from "@/lib/db/database";
import { STORE_KINDS, type TemporaryStore, temporaryStore } from "@/test/stores";
import { Allowance, EXPORTS_PER_HOUR } from "./allowance";

describe.each(STORE_KINDS)("limits on the %s database", (kind) => {
  let store: TemporaryStore;
  let database: Database;
  /** Another process's connection. */
  let other: Database;

  beforeAll(async () => {
    store = await temporaryStore(kind);
    database = await openDatabase(store.settings);
    other = await openDatabase(store.settings);
  });
  beforeEach(async () => {
    await database.prisma.rateLimit.deleteMany();
    vi.useFakeTimers({ toFake: ["Date"] });
  });
  afterEach(() => void vi.useRealTimers());
  afterAll(async () => {
    await Promise.all([database.close(), other.close()]);
    await store.remove();
  });

  it("shares an allowance between processes, under no client's address", async () => {
    const [one, two] = [new Allowance(database.prisma, 2), new Allowance(other.prisma, 2)];
    expect(await one.countContacts("192.0.2.1", [1, 2])).toBeUndefined();
    expect(await two.countContacts("192.0.2.1", [2])).toBeUndefined();
    expect(await two.countContacts("192.0.2.1", [3])).toBeDefined();
    expect(JSON.stringify(await database.prisma.rateLimit.findMany())).not.toContain("192.0.2.1");
  });

  it("refuses a client whose requests to two processes together pass the limit, until the minute is over", async () => {
    const [one, two] = [requestLimit(database.prisma, 100), requestLimit(other.prisma, 100)];
    const counted = (points: number) =>
      expect.poll(() => database.prisma.rateLimit.findFirst()).toMatchObject({ points });
    for (let made = 0; made < 50; made++) expect(one("a")).toBeUndefined();
    await counted(50);
    for (let made = 0; made < 50; made++) expect(two("a")).toBeUndefined();
    await counted(100);
    expect(two("a")).toMatchObject({ status: 429 });
    expect(two("b")).toBeUndefined();
    vi.advanceTimersByTime(61_000);
    expect(two("a")).toBeUndefined();
  });

  it("counts a company once, and each client apart", async () => {
    const allowance = new Allowance(database.prisma, 3);
    expect(await allowance.countContacts("a", [1, 2])).toBeUndefined();
    expect(await allowance.countContacts("a", [1, 2, 3])).toBeUndefined();
    expect(await allowance.countContacts("a", [4])).toMatchObject({ code: "too_many_contacts", status: 429 });
    expect(await allowance.countContacts("a", [3])).toBeUndefined();
    expect(await allowance.countContacts("b", [4])).toBeUndefined();
  });

  it("charges nothing for a refusal, and does not take the refused companies for seen", async () => {
    const allowance = new Allowance(database.prisma, 3);
    expect((await allowance.countContacts("a", [1, 2, 3, 4]))?.message).toContain("you have 3 left");
    expect(await allowance.countContacts("a", [5, 6, 7])).toBeUndefined();
    expect(await allowance.countContacts("a", [1])).toBeDefined();
  });

  it("holds the limit for requests that come at once", async () => {
    const allowance = new Allowance(database.prisma, 3);
    const refusals = await Promise.all([1, 2, 3, 4, 5].map((id) => allowance.countContacts("a", [id])));
    expect(refusals.filter(Boolean)).toHaveLength(2);
  });

  it("starts afresh when it said that it would", async () => {
    const allowance = new Allowance(database.prisma, 1);
    await allowance.countContacts("a", [1]);
    vi.advanceTimersByTime(4 * 3600_000);
    expect(await allowance.countContacts("a", [2])).toMatchObject({ retryAfter: 20 * 3600 });
    vi.advanceTimersByTime(20 * 3600_000);
    expect(await allowance.countContacts("a", [2])).toBeUndefined();
  });

  it("limits a client's exports in an hour", async () => {
    const allowance = new Allowance(database.prisma, 1);
    for (let made = 0; made < EXPORTS_PER_HOUR; made++) await allowance.countExport("a");
    await expect(allowance.countExport("a")).rejects.toMatchObject({ code: "too_many_exports", retryAfter: 3600 });
    await expect(allowance.countExport("b")).resolves.toBeUndefined();
  });
});
