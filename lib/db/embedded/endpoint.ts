import { Socket } from "node:net";
import type { Endpoint } from "../endpoint";
import { explainDatabaseError } from "../lost-connection";
import { type Lease, leaseHost } from "./lease";
import { connectToHost, QUERY_SOCKET } from "./sockets";

/** Each new connection first makes sure of a lease, so the first starts the host and a later one replaces a dead host. */
export function embeddedEndpoint(dataDir: string): Endpoint {
  let lease: Lease | undefined;
  let leasing: Promise<void> | undefined;

  async function ensureLease(): Promise<void> {
    if (lease?.isHeld()) return;
    leasing ??= leaseHost(dataDir)
      .then((granted) => {
        lease = granted;
      })
      .finally(() => {
        leasing = undefined;
      });
    await leasing;
  }

  class HostSocket extends Socket {
    override connect(): this {
      ensureLease()
        .then(() => connectToHost(this, dataDir, QUERY_SOCKET))
        .catch((error) => this.destroy(error));
      return this;
    }
  }

  return {
    schema: "public",
    // The user and `ssl` are stated so that PGUSER and PGSSLMODE, meant for some server, do not apply.
    poolConfig: { stream: () => new HostSocket(), user: "postgres", ssl: false, sslnegotiation: "postgres" },
    explain: (error) => explainDatabaseError(error) ?? error,
    release: async () => lease?.release(),
  };
}
