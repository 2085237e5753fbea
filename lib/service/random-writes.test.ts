import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mergeCompanies } from "@/lib/directory/merge-companies";
import { revertChange } from "@/lib/directory/revert";
import { deleteCompanies, restoreCompanies, setStatus } from "@/lib/directory/status";
import { undoImport } from "@/lib/directory/undo-import";
import { isEidError } from "@/lib/errors";
import { Engine } from "@/lib/matching/engine";
import { LiveIndex } from "@/lib/search/live-index";
import { searchQuerySchema } from "@/lib/search/query";
import { companyStore, firm, product, writer } from "@/test/company-store";
import { STORE_KINDS } from "@/test/stores";
import { directoryService } from "./directory-service";

const NAMES = ["Norvale", "Quillon", "Brightwater", "Ostrander", "Kestrel", "Umber", "Tamarack", "Fennick"];
const PLACES = ["Dayton OH", "Waco TX", "Erie PA"].map((town) => ({ city: town.slice(0, -3), region: town.slice(-2) }));
const GOODS = ["wood pallets", "steel pipe, 2 inch", "bagels", "hydraulic cylinders", "pallet racks"];

const QUERIES = [
  {},
  { sort: "name", employees: "50+" },
  { product: "pallets" },
  { product: "steel pipe at least 1 inch" },
  { product: "bagels", find: "purchasers" },
  { industry: "bakeries", location: "Ohio" },
  { sic: "35", certification: "ISO 9001" },
  { q: "Kestrel" },
].map((fields) => searchQuerySchema.parse(fields));

const goods = fc.tuple(fc.constantFrom(...GOODS), fc.constantFrom("sold", "sold", "wanted"));
const profile = fc
  .record({
    name: fc.constantFrom(...NAMES),
    place: fc.constantFrom(...PLACES),
    sicCodes: fc.subarray(["2448", "3593", "2051"], { maxLength: 2 }),
    products: fc
      .uniqueArray(goods, { maxLength: 3, selector: ([name]) => name })
      .map((all) => all.map(([name, role]) => product(name, { role }))),
    certifications: fc.subarray(["ISO 9001"]),
    employeesMin: fc.constantFrom(null, 10, 100),
  })
  .map(({ name, place, ...fields }) => firm(name, { ...place, ...fields }));

const KINDS = ["save", "edit", "delete", "restore", "merge", "undo", "status", "revert"] as const;
const step = fc.record({
  kind: fc.constantFrom("save", ...KINDS),
  profiles: fc.tuple(profile, profile, profile),
  picks: fc.tuple(fc.nat(), fc.nat()),
  status: fc.constantFrom("draft", "pending", "published", "published", "archived"),
  /** Otherwise the index takes this write together with later ones. */
  isFollowed: fc.boolean(),
});
const STEPS = await fc.sample(fc.noBias(step), { seed: 8, numRuns: 150 });

const engine = new Engine();

describe.each(STORE_KINDS)("after random writes of every kind to the %s database", (kind) => {
  const store = companyStore(kind);

  async function write({ kind, profiles, picks, status }: (typeof STEPS)[number], importId: number) {
    const { prisma } = store;
    const statuses = kind === "restore" ? { in: ["deleted", "merged"] } : { notIn: ["deleted", "merged", "discarded"] };
    const companies = await prisma.company.findMany({ where: { status: statuses }, orderBy: { id: "asc" } });
    const [id = 0, otherId = 0] = picks.map((pick) => companies[pick % companies.length]?.id);
    const change = await prisma.companyChange.findFirst({ where: { companyId: id }, orderBy: { revision: "desc" } });
    const writes = {
      save: () => store.save(profiles, { importId }),
      edit: () => store.edit(id, profiles[0]),
      delete: () => deleteCompanies(prisma, [id], "admin"),
      restore: () => restoreCompanies(prisma, [id], "admin"),
      merge: () => mergeCompanies(prisma, { keepId: id, dropId: otherId }, writer),
      undo: () => undoImport(prisma, change?.importId ?? 0, writer),
      status: () => setStatus(prisma, [id], status, "admin"),
      revert: () => revertChange(prisma, id, change?.revision ?? 0, writer),
    };
    await writes[kind]().catch((error) => expect(isEidError(error), `${kind}: ${error}`).toBe(true));
  }

  it("the live index answers as a rebuilt one", { timeout: 180_000 }, async () => {
    const open = () => LiveIndex.open(store.prisma, async () => engine);
    const answers = (index: LiveIndex) => Promise.all(QUERIES.map(directoryService(store.prisma, index).search));
    const live = await open();
    for (const [at, each] of STEPS.entries()) {
      await write(each, await store.newImport());
      if (!each.isFollowed) continue;
      await live.catchUp();
      expect(live.index.size).toBe(await store.prisma.company.count({ where: { status: "published" } }));
      if (at % 3 === 0) expect.soft(await answers(live), `after write ${at}`).toEqual(await answers(await open()));
    }
    const made = await store.prisma.companyChange.findMany({ distinct: "kind" });
    expect(made.map((change) => change.kind)).toEqual(
      expect.arrayContaining(["created", "edited", "deleted", "restored", "merged", "undone", "reverted"]),
    );
  });
});
