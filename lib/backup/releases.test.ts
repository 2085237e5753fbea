import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { listKeys } from "@/lib/auth/api-keys";
import { listUsers } from "@/lib/auth/users";
import { EXTENSION } from "@/lib/db/dump/format";
import type { PrismaClient } from "@/lib/db/generated/client";
import { historyOf } from "@/lib/directory/history";
import { readLessons } from "@/lib/directory/lessons";
import { redirectOf } from "@/lib/directory/merge-companies";
import { storedCompany } from "@/lib/directory/read-companies";
import { undoImport } from "@/lib/directory/undo-import";
import { listImports } from "@/lib/ingest/runs/record";
import { packagePath } from "@/lib/paths";
import { searchQuerySchema } from "@/lib/search/query";
import { type Directory, openDirectory } from "@/lib/service/open-directory";
import { storeForTest } from "@/test/db/fixtures";
import { STORE_KINDS, type TemporaryStore, temporaryStore } from "@/test/stores";
import { restore } from "./restore";

// A restore makes the schema of the backup's release, fills it, and then runs every later migration on those rows.
const FOLDER = packagePath("test/releases");
const RELEASES = readdirSync(FOLDER).filter((name) => name.endsWith(EXTENSION));

it("embeds the major version of Postgres that released data folders need", async () => {
  const { dataDir } = await storeForTest("embedded");
  expect(readFileSync(join(dataDir, "postgres/PG_VERSION"), "utf8").trim()).toBe("19");
});

describe.each(RELEASES.flatMap((file) => STORE_KINDS.map((kind) => [file, kind] as const)))(
  "%s in today's %s database",
  (file, kind) => {
    let store: TemporaryStore;
    let directory: Directory;
    let prisma: PrismaClient;
    const named = (name: string) => prisma.company.findFirstOrThrow({ where: { name } });

    beforeAll(async () => {
      store = await temporaryStore(kind);
      expect((await restore(store.settings, join(FOLDER, file))).leftOut).toEqual([]);
      directory = await openDirectory(store.settings);
      prisma = directory.database.prisma;
    });
    afterAll(async () => {
      await directory?.database.close();
      await store.remove();
    });

    it("finds the published companies, by a taught term too", async () => {
      const found = async (query: object) =>
        (await directory.service.search(searchQuerySchema.parse(query))).results.map(({ name }) => name);
      expect(directory.service.status()).toEqual({ companies: 3, samples: false });
      expect(await found({ product: "hydraulic cylinders", location: "Ohio" })).toEqual(["Côté Fluid Power"]);
      expect(await found({ industry: "stillage decks" })).toEqual(["Alder Pallets"]);
      expect(await readLessons(prisma)).toEqual([{ kind: "term", code: "2448", text: "stillage decks" }]);
    });

    it("has a company's profile and history", async () => {
      const { id } = await named("Alder Pallets");
      expect(await storedCompany(prisma, id)).toMatchObject({
        email: "sales@alder.example",
        certifications: ["ISO 9001"],
        employeesMin: 10,
        industries: [{ code: "2448", origin: "given" }],
        products: [{ name: "Wooden pallets" }, { name: "Skids" }],
      });
      expect((await historyOf(prisma, id)).entries).toMatchObject([
        { kind: "updated", fields: [{ field: "yearFounded", before: null, after: 1962 }] },
        { kind: "created" },
      ]);
    });

    it("remembers a merge, a deletion and a report", async () => {
      const kept = await named("Foldwell Container");
      expect(await redirectOf(prisma, (await named("Kestrel Packaging")).slug)).toBe(kept.slug);
      expect((await named("Maple Oven")).status).toBe("deleted");
      expect(await prisma.reviewItem.findMany({ where: { kind: "report" } })).toMatchObject([
        { companyId: kept.id, message: "They have moved." },
      ]);
    });

    it("has the account and the key, and no secret for sessions", async () => {
      expect(await listUsers(prisma)).toMatchObject([{ email: "admin@directory.example", role: "admin" }]);
      expect(await listKeys(prisma)).toMatchObject([{ name: "catalogue feed", role: "editor" }]);
      expect([await prisma.credential.count(), await prisma.secret.count()]).toEqual([1, 0]);
    });

    it("has the link, the synonym and the directory's name", async () => {
      expect(await prisma.link.findMany()).toMatchObject([
        { first: "2448", second: "2653", state: "pinned", reason: "Both pack freight" },
      ]);
      expect(await prisma.synonym.findMany()).toMatchObject([
        { first: "carton", second: "shipper", state: "accepted" },
      ]);
      expect(await prisma.branding.findMany()).toMatchObject([{ name: "Valley Suppliers" }]);
    });

    it("lists the imports, and can still undo one", async () => {
      const imports = await listImports(prisma, { limit: 10 });
      expect(imports).toMatchObject([
        { fileName: "changes.csv", state: "imported", counts: { updated: 1 } },
        { fileName: "members.csv", state: "imported", counts: { created: 5 } },
      ]);
      const { fileCompany } = directory.live.index.engine;
      await undoImport(prisma, imports[0].id, { actor: "test", fileCompany });
      expect((await named("Alder Pallets")).yearFounded).toBeNull();
    });
  },
);
