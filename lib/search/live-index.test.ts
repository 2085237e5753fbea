import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openDatabase } from "@/lib/db/database";
import { forget, teach } from "@/lib/directory/lessons";
import { blankProfile } from "@/lib/directory/profile";
import { saveCompanies } from "@/lib/directory/save";
import { directoryService } from "@/lib/service/directory-service";
import { loadEngine } from "@/lib/service/load-engine";
import { product } from "@/test/listings";
import { STORE_KINDS, temporaryStore } from "@/test/stores";
import { LiveIndex } from "./live-index";
import { searchQuerySchema } from "./query";

describe.each(STORE_KINDS)("a live index on the %s database", (kind) => {
  let store: Awaited<ReturnType<typeof temporaryStore>>;
  let database: Awaited<ReturnType<typeof openDatabase>>;
  let live: LiveIndex;

  const save = (profiles, isSample = false) =>
    saveCompanies(
      database.prisma,
      profiles.map((each) => ({ ...blankProfile(each.name), ...each })),
      { actor: "test", isSample, fileCompany: live.index.engine.fileCompany },
    );
  const search = async (fields, index = live) => {
    await index.catchUp();
    return directoryService(database.prisma, index).search(searchQuerySchema.parse(fields));
  };
  const names = async (fields) => (await search(fields)).results.map(({ name }) => name);

  beforeAll(async () => {
    store = await temporaryStore(kind);
    database = await openDatabase(store.settings);
    live = await LiveIndex.open(database.prisma, loadEngine);
  });

  afterAll(async () => {
    await database.close();
    await store.remove();
  });

  it("shows samples until the first real listing", async () => {
    await save([{ name: "Sample Skids", sicCodes: ["2448"] }], true);
    expect(await names({})).toEqual(["Sample Skids"]);
    expect(directoryService(database.prisma, live).status()).toEqual({ companies: 1, samples: true });
    await save([{ name: "Real Skids", sicCodes: ["2448"] }]);
    expect(await names({ industry: "pallets" })).toEqual(["Real Skids"]);
    expect(directoryService(database.prisma, live).status()).toEqual({ companies: 1, samples: false });
  });

  it("replaces a changed listing, and does not search what a company wants to buy", async () => {
    await save([{ name: "Norvale", products: [product("zorbulite")] }]);
    expect(await names({ product: "zorbulite" })).toEqual(["Norvale"]);
    await save([{ name: "Norvale", products: [product("quibbets"), product("zorbulite", { role: "wanted" })] }]);
    expect(await names({ product: "zorbulite" })).toEqual([]);
    expect(await names({ product: "quibbets" })).toEqual(["Norvale"]);
  });

  it("takes no term of sale for a product", async () => {
    const attributes = { "Lead time": "2 weeks", Packing: "200 L drums", Coating: "zorbide" };
    await save([{ name: "Lubrex", products: [product("gear oil", { attributes })] }]);
    expect(await names({ product: "lead" })).toEqual([]);
    expect(await names({ product: "drums" })).toEqual([]);
    expect(await names({ product: "zorbide" })).toEqual(["Lubrex"]);
  });

  it("reads what constraints, requirements and purchasers need", async () => {
    const products = [product("quarnex", { role: "wanted", attributes: { purity: "99.9%" } })];
    await save([
      { name: "Rich", annualSales: 5e9, currency: "USD", products },
      { name: "Certified", certifications: ["HACCP"] },
      { name: "Importing", businessTypes: ["importer"] },
      { name: "Old", yearFounded: 1900, employeesMax: 20 },
    ]);
    expect(await names({ sales: "4B+" })).toEqual(["Rich"]);
    expect(await names({ certification: "haccp" })).toEqual(["Certified"]);
    expect(await names({ type: "importer" })).toEqual(["Importing"]);
    expect(await names({ years: "100+", employees: "-20" })).toEqual(["Old"]);
    const { results } = await search({ product: "quarnex, purity at least 99%", find: "purchasers" });
    expect(results).toMatchObject([{ name: "Rich", requirements: [{ verdict: "met" }] }]);
  });

  it("answers as a rebuilt index does after writers have raced", async () => {
    const writer = async (first) => {
      for (let step = 0; step < 6; step++) {
        const goods = ["wood pallets", "steel pipe", "bagels"][(first + step) % 3];
        await save([
          { name: `Racer ${(first * 2 + step) % 5}`, region: "OH", country: "US", products: [product(goods)] },
        ]);
        await live.catchUp();
      }
    };
    await Promise.all([0, 1, 2].map(writer));
    const rebuilt = await LiveIndex.open(database.prisma, async () => live.index.engine);
    for (const fields of [
      {},
      { product: "pallets" },
      { industry: "bakeries", location: "Ohio" },
      { product: "steel pipe" },
    ]) {
      expect(await search(fields)).toEqual(await search(fields, rebuilt));
    }
  });

  it("learns and forgets a term without being reopened", async () => {
    await teach(database.prisma, { kind: "term", code: "2448", text: "flumbos" });
    expect(await names({ industry: "flumbo" })).toContain("Real Skids");
    expect(await forget(database.prisma, "Flumbos")).toBe(1);
    expect(await names({ industry: "flumbo" })).toEqual([]);
  });
});
