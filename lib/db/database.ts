import { PrismaPg } from "@prisma/adapter-pg";
import type { StoreSettings } from "@/lib/settings";
import { type Connection, connect, withClient } from "./connection";
import { withFolderLock } from "./folder-lock";
import { PrismaClient } from "./generated/client";
import { migrate, readMigrations } from "./migrate";
import { pendingMigrations } from "./migration-history";

export { explainDatabaseError } from "./lost-connection";

export interface Database {
  prisma: PrismaClient;
  kind: "embedded" | "server";
  close(): Promise<void>;
}

/** On the embedded database a transaction waits for all those before it, so Prisma's 2 s and 5 s are far too short. */
const TRANSACTION_LIMITS = { maxWait: 15 * 60_000, timeout: 10 * 60_000 };

/** Under a lock, so that of several processes which start together only the first finds anything to back up. */
async function upgradeEmbedded(connection: Connection, dataDir: string): Promise<void> {
  const { pool, schema } = connection;
  const known = readMigrations();
  const countPending = async (): Promise<number> =>
    (await withClient(connection, (client) => pendingMigrations(client, schema, known))).length;
  if ((await countPending()) === 0) return;
  await withFolderLock(dataDir, "migration", async () => {
    const pending = await countPending();
    if (pending > 0 && pending < known.length) {
      await (await import("./dump/kept-backups")).keepBackup(dataDir, "before-migration");
    }
    await migrate(pool, schema);
  });
}

/**
 * Connects and applies the migrations. The embedded database's process is spawned before this returns its promise,
 * so it starts while the caller does other work.
 */
export async function openDatabase(settings: StoreSettings): Promise<Database> {
  const connection = connect(settings);
  const { pool, schema } = connection;
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool, { schema }), transactionOptions: TRANSACTION_LIMITS });

  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    closing ??= prisma.$disconnect().finally(connection.close);
    return closing;
  }

  try {
    await (settings.databaseUrl ? migrate(pool, schema) : upgradeEmbedded(connection, settings.dataDir));
  } catch (error) {
    await close();
    throw connection.explain(error);
  }
  return { prisma, kind: settings.databaseUrl ? "server" : "embedded", close };
}
