// Writes this version's database for lib/backup/releases.test.ts. Run it once for each release, after `npm run build`:
// `npx tsx test/releases/make.ts`. The files of earlier releases are never made again.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "@/lib/db/database";
import type { PrismaClient } from "@/lib/db/generated/client";
import { mergeCompanies } from "@/lib/directory/merge-companies";
import { deleteCompanies } from "@/lib/directory/status";
import { packagePath } from "@/lib/paths";
import { loadEngine } from "@/lib/service/load-engine";
import { version } from "@/package.json";
import { temporaryStore } from "@/test/stores";

const MEMBERS = `name,street,city,region,website,email,sic,products,employees,certifications
Alder Pallets,6 Sawmill Road,Dayton,OH,https://alder.example,sales@alder.example,2448,Wooden pallets; Skids,10-19,ISO 9001
Côté Fluid Power,120 Piston Way,Akron,OH,https://cote.example,,,Hydraulic cylinders,,
Foldwell Container,3 Flute Avenue,Chicago,IL,https://foldwell.example,,2653,Corrugated boxes,,
Kestrel Packaging,5 Liner Road,Atlanta,GA,https://kestrel.example,,2653,Shipping cartons,,
Maple Oven,1 Mill Road,Burlington,VT,https://mapleoven.example,,2051,Rye bread,,
`;
const CHANGES = "name,street,city,region,year_founded\nAlder Pallets,6 Sawmill Road,Dayton,OH,1962\n";

const { settings, remove } = await temporaryStore("embedded");
const env = { ...process.env, EID_DATA_DIR: settings.dataDir, DATABASE_URL: "" };

/** What it prints is dropped, so that nobody ever knows the passwords and the key. */
function eid(...words: string[]) {
  execFileSync(process.execPath, [packagePath("build/eid.js"), ...words], { env, cwd: settings.dataDir });
}

function importFile(name: string, csv: string) {
  writeFileSync(join(settings.dataDir, name), csv);
  eid("import", name);
}

async function editAsAdmin(prisma: PrismaClient) {
  const idOf = async (name: string) => (await prisma.company.findFirstOrThrow({ where: { name } })).id;
  const actor = "admin@directory.example";
  const pair = { keepId: await idOf("Foldwell Container"), dropId: await idOf("Kestrel Packaging") };
  await mergeCompanies(prisma, pair, { actor, fileCompany: (await loadEngine(prisma)).fileCompany });
  await deleteCompanies(prisma, [await idOf("Maple Oven")], actor);
  const report = { companyId: pair.keepId, message: "They have moved.", email: "buyer@buyer.example" };
  await prisma.reviewItem.create({ data: { kind: "report", ...report } });
  await prisma.synonym.create({ data: { first: "carton", second: "shipper", state: "accepted" } });
  await prisma.branding.create({ data: { name: "Valley Suppliers" } });
}

const { prisma, close } = await openDatabase(settings);
try {
  importFile("members.csv", MEMBERS);
  importFile("changes.csv", CHANGES);
  await editAsAdmin(prisma);
  eid("admin", "create", "admin@directory.example");
  eid("admin", "create-key", "catalogue feed");
  eid("teach", "term", "2448", "stillage decks");
  eid("links", "pin", "2448", "2653", "--reason", "Both pack freight");
  // It signs sessions. A directory that has none makes its own.
  await prisma.secret.deleteMany();
  eid("backup", packagePath(`test/releases/${version}.jsonl.gz`));
} finally {
  await close();
  await remove();
}
