import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import { LEASE_SOCKET, QUERY_SOCKET } from "../embedded/sockets";
import { SharedBackend } from "./backend";
import { openPglite } from "./open-pglite";

async function listen(server: Server, name: string): Promise<void> {
  // A host that was killed leaves its sockets' files behind.
  rmSync(name, { force: true });
  await once(server.listen(name), "listening");
}

/** Grants leases, and resolves when nobody needs the database any more. */
function untilUnneeded(leaseServer: Server): Promise<void> {
  return new Promise((resolve) => {
    const leases = new Set<Socket>();
    leaseServer.on("connection", (socket) => {
      const endLease = (): void => {
        if (!leases.delete(socket)) return;
        if (leases.size > 0) return void socket.end();
        socket.write("stopping\n");
        resolve();
      };
      leases.add(socket);
      socket.on("end", endLease).on("error", endLease).resume().write("leased\n");
    });
    // The process that started this one closes the input once it has its lease, or by dying before that.
    process.stdin.resume().on("close", () => leases.size === 0 && resolve());
    process.on("SIGTERM", () => resolve());
  });
}

/** Serves the database in `dataDir` on sockets in the working folder, until its last lease ends. */
export async function hostDatabase(dataDir: string): Promise<void> {
  const backend = new SharedBackend(await openPglite(dataDir));
  const connections = new Set<Socket>();
  const queryServer = createServer((socket) => {
    connections.add(socket.on("error", () => {}).on("close", () => connections.delete(socket)));
    void backend.serve(socket);
  });
  // Half open, so that the last client learns from its connection's end that this process has ended.
  const leaseServer = createServer({ allowHalfOpen: true });

  await listen(queryServer, QUERY_SOCKET);
  await Promise.all([listen(leaseServer, LEASE_SOCKET), untilUnneeded(leaseServer)]);

  leaseServer.close();
  queryServer.close();
  for (const socket of connections) socket.destroy();
  await backend.close();
}
