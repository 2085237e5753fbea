import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import * as fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { loadCatalog } from "@/lib/catalog/catalog";
import { openDatabase } from "@/lib/db/database";
import { saveCompanies } from "@/lib/directory/save";
import { Engine } from "@/lib/matching/engine";
import { generateCompanies } from "@/lib/samples/generate";
import { directoryService } from "@/lib/service/directory-service";
import { STORE_KINDS, temporaryStore } from "@/test/stores";
import { LiveIndex } from "./live-index";
import { searchQuerySchema } from "./query";
import { readSnapshot, snapshotPath } from "./snapshot";

const engine = new Engine();
const profiles = [...generateCompanies(loadCatalog(), { count: 1300, seed: 5 })];
const QUERIES = [
  {},
  { sort: "name", offset: 40 },
  { product: "steel, delivery in 2 weeks", location: "North America" },
  { industry: "machine shops", certification: "ISO 9001", sales: "1M+" },
  { find: "purchasers", years: "20+" },
  ...profiles.slice(0, 20).map(({ name, products }) => ({ product: products[0]?.name ?? name })),
];

describe.each(STORE_KINDS)("an index's snapshot, on the %s database", (kind) => {
  let store: Awaited<ReturnType<typeof temporaryStore>>;
  let database: Awaited<ReturnType<typeof openDatabase>>;
  let written: Buffer;

  const save = (some) => saveCompanies(database.prisma, some, { actor: "test", fileCompany: engine.fileCompany });
  const open = (dataDir) => LiveIndex.open(database.prisma, async () => engine, dataDir);
  const answers = (live) => {
    const service = directoryService(database.prisma, live);
    const completions = service.suggest({ q: "ha", field: "product", limit: 20 });
    return Promise.all([completions, ...QUERIES.map((query) => service.search(searchQuerySchema.parse(query)))]);
  };
  const reworded = (some) => some.map((each) => ({ ...each, description: `${each.name} also sells steel.` }));

  beforeAll(async () => {
    store = await temporaryStore(kind);
    database = await openDatabase(store.settings);
    await save(profiles.slice(0, 1200));
    const live = await open();
    await save(reworded(profiles.slice(0, 10)));
    await live.catchUp();
    await live.save(store.settings.dataDir);
    written = await readFile(snapshotPath(store.settings.dataDir));
  });

  afterAll(async () => {
    await database.close();
    await store.remove();
  });

  it("is for its owner alone", async () => {
    expect((await stat(snapshotPath(store.settings.dataDir))).mode & 0o077).toBe(0);
  });

  it("with the writes since, answers as an index built from the database does", async () => {
    await save([...reworded(profiles.slice(5, 25)), ...profiles.slice(1200)]);
    const [resumed, rebuilt] = [await open(store.settings.dataDir), await open()];
    // Only an index that came from the snapshot has the struck-out listings.
    expect([resumed.index.span, rebuilt.index.span]).toEqual([1325, 1300]);
    expect(await answers(resumed)).toEqual(await answers(rebuilt));
  });

  it("is set aside when a byte of it has changed, or it is cut short", async () => {
    const { dataDir } = store.settings;
    const isRead = async (bytes) => {
      await writeFile(snapshotPath(dataDir), bytes);
      return (await readSnapshot(dataDir, async () => true)) !== undefined;
    };
    const position = fc.oneof(fc.nat(300), fc.nat(written.length - 1));
    await fc.assert(
      fc.property(position, fc.boolean(), async (at, isCut) => {
        const damaged = Buffer.from(written);
        damaged[at] ^= 0x11;
        expect(await isRead(isCut ? written.subarray(0, at) : damaged)).toBe(false);
      }),
      { seed: 1, numRuns: 20 },
    );
    expect((await open(dataDir)).index.span).toBe(1300);
    expect(await isRead(written)).toBe(true);
  });

  it("is not used for another directory, though that has had as many writes", async () => {
    const other = await temporaryStore(kind);
    const { prisma, close } = await openDatabase(other.settings);
    try {
      for (const profile of profiles.slice(0, 3))
        await saveCompanies(prisma, [profile], { actor: "test", fileCompany: engine.fileCompany });
      const path = snapshotPath(other.settings.dataDir);
      await mkdir(dirname(path));
      await writeFile(path, written);
      expect((await LiveIndex.open(prisma, async () => engine, other.settings.dataDir)).index.size).toBe(3);
    } finally {
      await close();
      await other.remove();
    }
  });

  it("loses no write while an index that is half struck out is replaced", async () => {
    const live = await open();
    for (const round of [1, 2]) {
      await save(profiles.slice(0, 700).map((each) => ({ ...each, advertisement: `Steel offer ${round}` })));
      await live.catchUp();
    }
    const tidying = live.tidy();
    await save([{ ...profiles[0], advertisement: "Now with steel ladders" }]);
    await Promise.all([live.catchUp(), tidying]);
    expect(live.index.span).toBeLessThan(1302);
    expect(await answers(live)).toEqual(await answers(await open()));
  });
});
