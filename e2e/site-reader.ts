// Imports sites from a test's loopback server, which the server's own rule refuses. Arguments: data folder, addresses.
import { loadCatalog } from "@/lib/catalog/catalog";
import { openDatabase } from "@/lib/db/database";
import { queueSiteImport } from "@/lib/ingest/site/site-imports";
import { visitSites } from "@/lib/ingest/site/visit-sites";
import { claim, keepRenewing } from "@/lib/jobs/lease";
import { runLeased } from "@/lib/jobs/run";
import { loadEngine } from "@/lib/service/load-engine";

const [dataDir, ...addresses] = process.argv.slice(2);
const database = await openDatabase({ dataDir });
const { prisma } = database;
const visitor = { ...(await loadEngine(prisma)), sic: loadCatalog().sic, rule: async () => ["127.0.0.1"] };
// Claimed as it is queued, so that the server does not take it.
const lease = await prisma.$transaction(async (tx) => claim(tx, { id: await queueSiteImport(tx, addresses, "test") }));
process.stdout.write(`${lease.id}`);
await runLeased({ database, settings: { dataDir } }, lease, (job) => visitSites(job, visitor)).finally(
  keepRenewing(prisma, lease),
);
await database.close();
