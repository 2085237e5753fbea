import { Socket } from "node:net";
import pg from "pg";
import { EidError, isEidError } from "@/lib/errors";
import type { Endpoint } from "./endpoint";
import { explainServerError } from "./server-errors";

const DEFAULT_CONNECT_SECONDS = 10;

/** A client that is never connected tells where the driver would go, with its defaults filled in. */
function resolveAddress(url: string): pg.Client {
  try {
    return new pg.Client(url);
  } catch (error) {
    // The original is not kept as the cause, because it may quote the password.
    const reason = error instanceof Error ? error.message : "Invalid URL";
    throw new EidError(
      "invalid_setting",
      `DATABASE_URL cannot be used (${reason}). It must look like postgresql://user:password@host:5432/database, ` +
        "with any # / ? or @ in the password percent-encoded.",
    );
  }
}

export function serverEndpoint(url: string): Endpoint {
  const address = resolveAddress(url);
  const parameters = new URLSearchParams(url.split("?")[1]);
  const schema = parameters.get("schema") || "public";
  const connectionTimeoutMillis = 1000 * (Number(parameters.get("connect_timeout")) || DEFAULT_CONNECT_SECONDS);
  const sockets = new Set<Socket>();
  function stream(): Socket {
    const socket = new Socket().on("close", () => sockets.delete(socket));
    sockets.add(socket);
    return socket;
  }
  return {
    schema,
    poolConfig: {
      // Set on the pool, the timeout would also fail a query that merely waits for a free connection.
      Client: class extends pg.Client {
        constructor() {
          super({
            connectionString: url,
            stream,
            connectionTimeoutMillis,
            keepAlive: true,
            fallback_application_name: "eid",
          });
        }
      },
      // Raw SQL names no schema, and Prisma writes and reads times as UTC without saying so.
      onConnect: (client) => client.query(`SET search_path TO ${pg.escapeIdentifier(schema)}; SET TIME ZONE 'UTC'`),
    },
    // The driver leaves a socket open when it has no password to give, which would keep the process alive.
    async release(): Promise<void> {
      for (const socket of sockets) socket.destroySoon();
    },
    explain: (error) =>
      error instanceof Error && !isEidError(error) ? explainServerError(error, address, schema) : error,
  };
}
