import { afterAll, beforeAll, beforeEach } from "vitest";
import { type Edit, editCompany, readEditable } from "@/lib/directory/edit";
import { blankProfile, type GivenProfile, type Product, type Profile } from "@/lib/directory/profile";
import { reviewQueue } from "@/lib/directory/review/queue";
import { type SaveOptions, saveCompanies } from "@/lib/directory/save";
import type { FileCompany } from "@/lib/matching/filing";
import { type StoreKind, type TemporaryDatabase, temporaryDatabase } from "./stores";

/** Files under the given codes, or else guesses. */
export const guessing =
  (guess: string): FileCompany =>
  ({ sicCodes }) => ({
    filings: sicCodes.length
      ? sicCodes.map((code) => ({ code, origin: "given", confidence: 1 }))
      : [{ code: guess, origin: "classifier", confidence: 0.1 + 0.2 }],
    unknownCodes: [],
  });

export const writer = { actor: "admin", fileCompany: guessing("2448") };

/** Coded and placed, so that it raises no doubt. */
export const firm = (name: string, fields: Partial<GivenProfile> = {}): GivenProfile => ({
  ...blankProfile(name),
  street: "1 Main St",
  city: "Dayton",
  region: "OH",
  country: "US",
  sicCodes: ["3593"],
  ...fields,
});

export const product = (name: string, fields: Partial<Product> = {}): Product => ({
  name,
  description: null,
  goodsCode: null,
  attributes: {},
  role: "sold",
  ...fields,
});

/** One database for a suite, with no company in it at the start of each test. */
export function companyStore(kind: StoreKind) {
  let database: TemporaryDatabase;
  let imports = 0;
  const directory = {
    get prisma() {
      return database.prisma;
    },
    async clear() {
      await database.prisma.reviewItem.deleteMany();
      await database.prisma.company.deleteMany();
      await database.prisma.directoryState.updateMany({ data: { revision: 0, hasRealListings: false } });
    },
    newImport: async () => ++imports,
    save: (profiles: GivenProfile[], options: Partial<SaveOptions> = {}) =>
      saveCompanies(database.prisma, profiles, { ...writer, actor: "import", ...options }),
    outcomes: async (profiles: GivenProfile[], options: Partial<SaveOptions> = {}) =>
      (await directory.save(profiles, options)).map(({ outcome }) => outcome),
    ids: async (...profiles: GivenProfile[]) => (await directory.save(profiles)).map(({ id }) => id),
    read: (id: number) => readEditable(database.prisma, id),
    async edit(id: number, fields: Partial<Profile>, edit: Partial<Edit> = {}) {
      const profile = { ...(await directory.read(id)), ...fields };
      return editCompany(database.prisma, { id, profile, ...edit }, writer);
    },
    queue: async () => (await reviewQueue(database.prisma, { limit: 100 })).items,
  };
  beforeAll(async () => {
    database = await temporaryDatabase(kind);
  });
  afterAll(() => database.close());
  beforeEach(directory.clear);
  return directory;
}
