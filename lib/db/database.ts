import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { StoreSettings } from "@/lib/settings";
import { embeddedEndpoint } from "./embedded/endpoint";
import type { Endpoint } from "./endpoint";
import { PrismaClient } from "./generated/client";
import { migrate } from "./migrate";
import { serverEndpoint } from "./server-endpoint";

export { explainDatabaseError } from "./lost-connection";

export interface Database {
  prisma: PrismaClient;
  kind: "embedded" | "server";
  close(): Promise<void>;
}

/** On the embedded database a transaction waits for all those before it, so Prisma's 2 s and 5 s are far too short. */
const TRANSACTION_LIMITS = { maxWait: 15 * 60_000, timeout: 10 * 60_000 };

function createPool(endpoint: Endpoint): pg.Pool {
  const pool = new pg.Pool({ ...endpoint.poolConfig, allowExitOnIdle: true });
  // An error event with no listener ends the process. The pool drops a broken connection by itself, and a query that
  // was using it is rejected.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

/**
 * Connects and applies the migrations. The embedded database's process is spawned before this returns its promise,
 * so it starts while the caller does other work.
 */
export async function openDatabase({ dataDir, databaseUrl }: StoreSettings): Promise<Database> {
  const endpoint = databaseUrl ? serverEndpoint(databaseUrl) : embeddedEndpoint(dataDir);
  const pool = createPool(endpoint);
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { schema: endpoint.schema }),
    transactionOptions: TRANSACTION_LIMITS,
  });

  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    closing ??= prisma
      .$disconnect()
      .then(() => pool.end())
      .finally(() => endpoint.release?.());
    return closing;
  }

  try {
    await migrate(pool, endpoint.schema);
  } catch (error) {
    await close();
    throw endpoint.explain(error);
  }
  return { prisma, kind: databaseUrl ? "server" : "embedded", close };
}
