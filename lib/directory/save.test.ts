import { describe, expect, it } from "vitest";
import { companyStore, guessing, product } from "@/test/company-store";
import { STORE_KINDS } from "@/test/stores";
import { readListings } from "./listings";
import { blankProfile, type Profile } from "./profile";
import { companiesById, companyBySlug } from "./read-companies";
import { readState } from "./state";

const acme = (fields: Partial<Profile> = {}): Profile => ({ ...blankProfile("Acme"), city: "Dayton", ...fields });

const FULL = acme({
  formerNames: ['O"Neil, {Ltd}', "NULL"],
  street: "1 Main St",
  region: "OH",
  postalCode: "01730",
  country: "US",
  latitude: 39.759,
  longitude: -84.1916,
  website: "https://acme.example/",
  email: "sales@acme.example",
  phone: "+1 555 0100",
  sicCodes: ["3593", "0111"],
  naicsCodes: ["333995"],
  products: [
    product("Cylinders", { description: "Welded", goodsCode: "8412", attributes: { stroke: "1 m", bore: "50 mm" } }),
    product("Steel tube", { role: "wanted" }),
  ],
  description: "100% \\ '); --\n🏭",
  advertisement: "Ask us",
  businessTypes: ["manufacturer", "exporter"],
  certifications: ["ISO 9001"],
  employeesMin: 50,
  employeesMax: 99,
  annualSales: 5_000_000_000,
  assets: 0,
  currency: "USD",
  yearFounded: 1987,
  source: "register",
});
const SAME_ADDRESS = { street: FULL.street, region: FULL.region, country: FULL.country };

describe.each(STORE_KINDS)("the company store on %s", (kind) => {
  const store = companyStore(kind);
  const { save } = store;
  const stored = () => companyBySlug(store.prisma, "acme-dayton");
  async function listings(sinceRevision?: number) {
    const all = [];
    for await (const page of readListings(store.prisma, sinceRevision)) all.push(...page);
    return all;
  }

  it("gives back every field as it was saved", async () => {
    expect(await save([FULL])).toMatchObject([{ slug: "acme-dayton", outcome: "created" }]);
    const company = await stored();
    expect(company).toMatchObject({ ...FULL, status: "published", industries: [{ code: "3593" }, { code: "0111" }] });
    const { confirmedAt } = await store.prisma.company.findFirstOrThrow();
    expect(company?.confirmedAt).toBe(confirmedAt?.toISOString());
  });

  it("writes nothing for the same profiles again, even if the classifier has changed its mind", async () => {
    const profiles = [FULL, acme({ name: "Beta" })];
    await save(profiles);
    const outcomes = await save(profiles, { fileCompany: guessing("2449") });
    expect(outcomes.map(({ outcome }) => outcome)).toEqual(["unchanged", "unchanged"]);
    expect(await readState(store.prisma)).toEqual({ revision: 1, catalogRevision: 0, hasRealListings: true });
    expect(await store.prisma.companyChange.count()).toBe(2);
  });

  it("changes only what an update states, and records the earlier values", async () => {
    await save([FULL]);
    const before = await stored();
    const update = { phone: "555 0199", employeesMin: 1000 };
    expect(await save([acme({ ...SAME_ADDRESS, ...update })])).toMatchObject([{ outcome: "updated" }]);
    expect(await stored()).toEqual({ ...before, ...update, employeesMax: null, confirmedAt: expect.any(String) });
    const change = await store.prisma.companyChange.findFirstOrThrow({ where: { revision: 2, kind: "updated" } });
    expect(change.before).toEqual({ phone: "+1 555 0100", employeesMin: 50, employeesMax: 99 });
  });

  it("places a company by its city or else its ZIP code, and follows a change of address", async () => {
    const unknownTown = { city: "Qwzx", region: "IL", country: "US" };
    const [lost, found] = await save([acme(unknownTown), acme(SAME_ADDRESS)]);
    expect([lost.isPlaced, found.isPlaced]).toEqual([false, true]);
    expect(await stored()).toMatchObject({ latitude: 39.759, longitude: -84.1916 });

    expect(await save([acme({ ...unknownTown, postalCode: "60601" })])).toMatchObject([{ outcome: "updated" }]);
    expect((await companiesById(store.prisma, [lost.id]))[0].latitude).toBeCloseTo(41.89, 1);
    await save([acme({ ...unknownTown, postalCode: "99999" })]);
    expect(await companiesById(store.prisma, [lost.id])).toMatchObject([{ latitude: null, longitude: null }]);
  });

  it("keeps a product's details and the wanted products when a list of names comes", async () => {
    await save([FULL]);
    await save([acme({ ...SAME_ADDRESS, products: [product("Pumps"), product("Cylinders")] })]);
    expect((await stored())?.products).toEqual([product("Pumps"), ...FULL.products]);
  });

  it("files anew only on new evidence, and never over an admin", async () => {
    const codes = async () => (await stored())?.industries.map(({ code }) => code);
    await save([acme()]);
    await save([acme({ name: "ACME", phone: "555 0100" })], { fileCompany: guessing("2449") });
    expect(await codes()).toEqual(["2448"]);
    await save([acme({ sicCodes: ["3593"] })]);
    await save([acme({ description: "Pallets" })]);
    expect(await codes()).toEqual(["3593"]);
    await store.prisma.companyIndustry.updateMany({ data: { code: "3594", origin: "admin" } });
    await save([acme({ sicCodes: ["3593", "3599"] })]);
    expect(await codes()).toEqual(["3594"]);
  });

  it("gives each company a readable slug of its own", async () => {
    await save([acme()]);
    const names = ["Métallurgie Côté", "Сталь", "東京製鋼", "x".repeat(300)];
    const outcomes = await save([acme({ street: "2 Elm" }), acme({ street: "3 Elm" }), ...names.map(blankProfile)]);
    const suffixed = expect.stringMatching(/^acme-dayton-\w{6}$/);
    const slugs = outcomes.map(({ slug }) => slug);
    expect(slugs).toEqual([suffixed, suffixed, "metallurgie-cote", "stal", "dongjingzhigang", "x".repeat(80)]);
  });

  it("creates a company that a batch repeats once", async () => {
    const [first, second] = await save([acme(), acme({ name: "ACME." })]);
    expect(second).toMatchObject({ id: first.id, outcome: "duplicate" });
  });

  it("loses nothing to writers that race for one company", async () => {
    const updates = [{ phone: "555 0100" }, { email: "a@acme.example" }, { yearFounded: 1987 }];
    const outcomes = await Promise.all(updates.map((update) => save([acme(update)])));
    expect(
      outcomes
        .flat()
        .map(({ outcome }) => outcome)
        .sort(),
    ).toEqual(["created", "updated", "updated"]);
    expect(await stored()).toMatchObject(Object.assign({}, ...updates));
  });

  it("stores none of a batch that fails", async () => {
    await expect(save([acme(), acme({ name: "Beta", sicCodes: ["3593", "3593"] })])).rejects.toThrow();
    expect(await store.prisma.company.count()).toBe(0);
    expect(await readState(store.prisma)).toMatchObject({ revision: 0, hasRealListings: false });
  });

  it("shows a sample until the first real listing, which it never merges with", async () => {
    await save([acme()], { isSample: true });
    expect(await companyBySlug(store.prisma, "sample-acme-dayton")).toMatchObject({ isSample: true });
    expect(await save([acme()])).toMatchObject([{ outcome: "created" }]);
    expect(await companyBySlug(store.prisma, "sample-acme-dayton")).toBeUndefined();
  });

  it("keeps an archived company out of sight, but tells those who follow changes", async () => {
    await save([acme(), acme({ name: "Beta" })]);
    await store.prisma.company.updateMany({ where: { name: "Acme" }, data: { status: "archived" } });
    await save([acme({ phone: "555 0100" })]);
    expect(await stored()).toBeUndefined();
    expect(await listings()).toMatchObject([{ name: "Beta" }]);
    expect(await listings(1)).toMatchObject([{ name: "Acme", status: "archived" }]);
    expect(await listings(2)).toEqual([]);
  });

  it("finds nothing for a slug that cannot be one", async () => {
    await save([acme()]);
    for (const slug of ["", "acme-dayton\0", "%", "\ud800"])
      expect(await companyBySlug(store.prisma, slug)).toBeUndefined();
  });

  it("reads companies in the order of their ids as asked", async () => {
    const ids = (await save([acme(), acme({ name: "Beta" })])).map(({ id }) => id);
    expect(await companiesById(store.prisma, [-1, ...ids.reverse()])).toMatchObject([
      { name: "Beta" },
      { name: "Acme" },
    ]);
  });

  it("lists each company once across pages, with its products", async () => {
    await save([FULL, ...Array.from({ length: 5001 }, (_, number) => blankProfile(`Plant ${number}`))]);
    const all = await listings();
    expect([all.length, new Set(all.map(({ id }) => id)).size]).toEqual([5002, 5002]);
    expect(all[0]).toMatchObject({
      id: expect.any(Number),
      name: "Acme",
      formerNames: FULL.formerNames,
      city: "Dayton",
      region: "OH",
      country: "US",
      latitude: FULL.latitude,
      longitude: FULL.longitude,
      description: FULL.description,
      advertisement: "Ask us",
      products: FULL.products,
      industries: FULL.sicCodes.map((code) => ({ code, origin: "given", confidence: 1 })),
      isSample: false,
      status: "published",
    });
  });
});
