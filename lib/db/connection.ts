import pg from "pg";
import type { StoreSettings } from "@/lib/settings";
import { embeddedEndpoint } from "./embedded/endpoint";
import type { Endpoint } from "./endpoint";
import { serverEndpoint } from "./server-endpoint";

/** A database as it stands, whatever its schema. */
export interface Connection extends Pick<Endpoint, "schema" | "explain"> {
  pool: pg.Pool;
  close(): Promise<void>;
}

export function connect({ dataDir, databaseUrl }: StoreSettings): Connection {
  const { poolConfig, schema, explain, release } = databaseUrl
    ? serverEndpoint(databaseUrl)
    : embeddedEndpoint(dataDir);
  const pool = new pg.Pool({ ...poolConfig, allowExitOnIdle: true });
  // An error event with no listener ends the process. The pool drops a broken connection by itself, and a query that
  // was using it is rejected.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return { pool, schema, explain, close: () => pool.end().finally(release) };
}

/** Lends a client. After a failure its connection is closed, which rolls back whatever the work left open. */
export async function withClient<T>(
  { pool }: Pick<Connection, "pool">,
  work: (client: pg.ClientBase) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  try {
    const result = await work(client);
    client.release();
    return result;
  } catch (error) {
    client.release(true);
    throw error;
  }
}

/** Connects for one piece of work, without migrating. */
export async function withDatabase<T>(
  settings: StoreSettings,
  work: (client: pg.ClientBase, schema: string) => Promise<T>,
): Promise<T> {
  const connection = connect(settings);
  try {
    return await withClient(connection, (client) => work(client, connection.schema));
  } catch (error) {
    throw connection.explain(error);
  } finally {
    await connection.close();
  }
}
