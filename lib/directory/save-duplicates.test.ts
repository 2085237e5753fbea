import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { companyStore, firm, product, writer } from "@/test/company-store";
import { STORE_KINDS } from "@/test/stores";
import { findDuplicates } from "./duplicates/find-duplicates";
import { listCompanies } from "./list-companies";
import type { GivenProfile } from "./profile";
import { previewSave } from "./save";
import { readState } from "./state";

const site = { website: "https://acme.example" };

describe.each(STORE_KINDS)("duplicates in a save on %s", (kind) => {
  const store = companyStore(kind);
  const { save, outcomes, read, queue } = store;

  async function importRows(rows: GivenProfile[], batchSize: number) {
    const importId = await store.newImport();
    const all = [];
    for (let at = 0; at < rows.length; at += batchSize)
      all.push(...(await outcomes(rows.slice(at, at + batchSize), { importId })));
    return all;
  }
  async function everything() {
    const { companies } = await listCompanies(store.prisma, { limit: 100 });
    const items = (await queue()).map(({ kind, company, other, reasons }) =>
      [kind, company?.slug, other?.slug, reasons].join(),
    );
    return { companies: companies.map(({ id, confirmedAt, ...company }) => company), items: items.sort() };
  }

  it("creates one company from two spellings at one address, and none from the same file again", async () => {
    const rows = [firm("ACME CO., LTD."), firm("Acme Co Ltd"), firm("Acme", { street: "1 Main Street" })];
    expect(await importRows(rows, 3)).toEqual(["created", "duplicate", "duplicate"]);
    expect(await importRows(rows, 1)).toEqual(["unchanged", "duplicate", "duplicate"]);
    expect(await readState(store.prisma)).toMatchObject({ revision: 1 });
  });

  it("takes one site for one company, but plants in two towns for two", async () => {
    const bare = firm("Acme Inc", { street: null, city: null, website: "https://www.acme.example/" });
    const rows = [firm("Acme", site), bare, firm("Acme", { ...site, city: "Akron" })];
    expect(await importRows(rows, 3)).toEqual(["created", "duplicate", "created"]);
    // The second row now fits both plants, and is still known for the first.
    expect(await importRows(rows, 3)).toEqual(["unchanged", "duplicate", "unchanged"]);
    expect(await queue()).toEqual([]);
  });

  it("asks about a row that fits two plants", async () => {
    await save([firm("Acme", site), firm("Acme", { ...site, city: "Akron" })]);
    const [outcome] = await save([firm("Acme", { ...site, street: null, city: null })]);
    expect(outcome).toMatchObject({ outcome: "created", doubts: ["duplicate"] });
    expect((await queue()).map(({ other }) => other?.city)).toEqual(["Dayton", "Akron"]);
  });

  it("keeps namesakes with no street apart by their sites", async () => {
    const rows = ["a", "b"].map((host) => firm("Acme", { street: null, website: `https://${host}.example` }));
    expect(await importRows(rows, 2)).toEqual(["created", "created"]);
    expect(await importRows(rows, 2)).toEqual(["unchanged", "unchanged"]);
  });

  it("gathers a row for each product, keeps two sizes of one, and updates them later", async () => {
    const rows = (price: string) =>
      [
        product("Bolt", { attributes: { size: "M8" } }),
        product("Nut"),
        product("Bolt", { attributes: { size: "M10", price } }),
      ].map((each) => firm("Acme", { products: [each] }));
    const products = async () => (await everything()).companies[0].products;
    await importRows(rows("$1"), 2);
    expect(await products()).toEqual(rows("$1").flatMap((row) => row.products));
    await importRows(rows("$2"), 1);
    expect(await products()).toEqual(rows("$2").flatMap((row) => row.products));
  });

  it("ends the same wherever batches end, and changes nothing the second time", async () => {
    const row = fc.record({
      name: fc.constantFrom("Acme", "ACME Inc", "Acme LLC", "Acme Tools", "Zenith"),
      street: fc.constantFrom("1 Main St", "1 Main Street", "9 Elm St", null),
      city: fc.constantFrom("Dayton", "Dayton", "Akron", null),
      website: fc.constantFrom("https://acme.example", "https://zenith.example", null),
      phone: fc.constantFrom("937 555 0100", null),
      sicCodes: fc.subarray(["3593", "2448"]),
      products: fc.subarray([
        product("Bolt"),
        product("Nut"),
        product("Nut", { description: "Brass" }),
        product("Wire", { role: "wanted" }),
      ]),
    });
    const property = fc.property(fc.array(row, { minLength: 8, maxLength: 14 }), async (given) => {
      const rows = given.map((fields) => firm("", fields));
      const runs = [];
      for (const batchSize of [1, rows.length]) {
        await store.clear();
        const first = await importRows(rows.slice(4), batchSize);
        runs.push({ first, second: await importRows(rows, batchSize), ...(await everything()) });
      }
      expect(runs[0]).toEqual(runs[1]);
      const { revision } = await readState(store.prisma);
      await importRows(rows, 3);
      expect(await readState(store.prisma)).toMatchObject({ revision });
    });
    await fc.assert(property, { seed: 7, numRuns: 8, endOnFailure: true });
  });

  it("asks little about a thousand that share a name, a site and a phone, and still finds each", async () => {
    const shop = (number: number, street: string) =>
      firm("Acme", { ...site, phone: "937 555 0100", street: `${number} Main ${street}` });
    const saved = await save(Array.from({ length: 1000 }, (_, number) => shop(number, "St")));
    expect(saved.filter(({ outcome }) => outcome === "created")).toHaveLength(1000);
    expect((await queue()).length).toBeLessThan(30);
    expect(await findDuplicates(store.prisma, shop(700, "Street"))).toMatchObject([
      { verdict: "same", company: { id: saved[700].id } },
    ]);
  });

  it("follows an export's slug through a change of name, and gives a new company its slug and filings", async () => {
    const [{ id }] = await save([firm("Acme", { slug: "our-acme", industries: ["3594"] })]);
    expect(await outcomes([firm("Zenith", { slug: "our-acme", city: "Akron" })])).toEqual(["updated"]);
    expect(await read(id)).toMatchObject({
      name: "Zenith",
      slug: "our-acme",
      industries: [{ code: "3594", origin: "admin" }],
    });
  });

  it.each([1, 2])("makes a new company of a copied row that kept its slug, in batches of %i", async (batchSize) => {
    const [{ id, slug }] = await save([firm("Acme")]);
    const rows = [firm("Acme", { slug }), firm("Zenith", { slug, street: "9 Elm St", products: [product("Flour")] })];
    expect(await importRows(rows, batchSize)).toEqual(["unchanged", "created"]);
    expect(await importRows(rows, batchSize)).toEqual(["unchanged", "unchanged"]);
    expect(await read(id)).toMatchObject({ name: "Acme", products: [] });
  });

  it("previews outcomes without writing", async () => {
    await save([firm("Acme")]);
    const preview = await previewSave(store.prisma, [firm("Acme", site), firm("Zenith"), firm("ZENITH")], writer);
    expect(preview.map(({ outcome }) => outcome)).toEqual(["updated", "created", "duplicate"]);
    expect(await readState(store.prisma)).toMatchObject({ revision: 1 });
  });

  it("writes a batch after the one that it overlaps, and not at all if that fails", async () => {
    const importId = await store.newImport();
    const first = save([firm("Acme")], { importId });
    expect(await outcomes([firm("Acme Inc")], { importId, after: first })).toEqual(["duplicate"]);
    const failing = save([firm("Beta")], { alsoWrite: () => Promise.reject(new Error("full")) });
    await expect(save([firm("Zenith")], { after: failing })).rejects.toThrow("full");
    expect(await store.prisma.company.count()).toBe(1);
  });

  it("makes one company of two spellings that race", async () => {
    await Promise.all([save([firm("Acme")]), save([firm("Acme Inc", { street: "1 Main Street" })])]);
    expect(await store.prisma.company.count()).toBe(1);
  });
});
