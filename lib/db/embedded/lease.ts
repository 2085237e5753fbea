import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { EidError } from "@/lib/errors";
import { lockHolder } from "../folder-lock";
import { connectToHost, LEASE_SOCKET } from "./sockets";
import { hasEnded, spawnHostIfAbsent, startFailure } from "./spawn-host";

/** Keeps the folder's host running. */
export interface Lease {
  /** False once the host has died. */
  isHeld(): boolean;
  /** If this was the last lease, resolves only when the host has closed the database and gone. */
  release(): Promise<void>;
}

const RETRY_MS = 20;
/** A host answers nobody while it recovers from a crash or runs a long statement. */
const PATIENCE_MS = 30_000;

/** Resolves to the connection once the host has greeted it: a host that is stopping accepts but never greets. */
function requestLease(dataDir: string, patienceMs: number): Promise<Socket | undefined> {
  return new Promise((resolve) => {
    const socket = new Socket();
    socket.on("error", () => {}).on("close", () => resolve(undefined));
    socket.setTimeout(patienceMs, () => socket.destroy());
    socket.once("data", () => resolve(socket.setTimeout(0).unref()));
    connectToHost(socket, dataDir, LEASE_SOCKET);
  });
}

async function release(socket: Socket, ownHost: ChildProcess | undefined): Promise<void> {
  if (socket.destroyed) return;
  // The host sends a second message only to the last lease, whose connection then stays open until the process ends.
  let wasLast = false;
  socket.once("data", () => {
    wasLast = true;
  });
  await new Promise((resolve) => socket.ref().end().once("close", resolve));
  if (wasLast && ownHost && !hasEnded(ownHost)) {
    ownHost.ref();
    await once(ownHost, "exit");
  }
}

/** Joins the folder's host, starting one whenever there is none. The first attempt to start one is synchronous. */
export async function leaseHost(dataDir: string, patienceMs = PATIENCE_MS): Promise<Lease> {
  const deadline = performance.now() + patienceMs;
  let ownHost: ChildProcess | undefined;
  do {
    ownHost ??= spawnHostIfAbsent(dataDir);
    const socket = await requestLease(dataDir, patienceMs);
    if (socket) {
      ownHost?.stdin?.destroy();
      return { isHeld: () => !socket.destroyed, release: () => release(socket, ownHost) };
    }
    await sleep(RETRY_MS);
    if (ownHost && hasEnded(ownHost)) {
      if (ownHost.exitCode !== 0) throw startFailure(dataDir, ownHost);
      // Another process leased it and let it go before this one got its turn.
      return leaseHost(dataDir, patienceMs);
    }
  } while (ownHost || performance.now() < deadline);
  throw new EidError(
    "folder_locked",
    `The data folder ${dataDir} is locked by process ${lockHolder(dataDir, "host")}, which does not answer. ` +
      "Try again in a moment; if it stays so, end that process. No saved data is lost by that.",
  );
}
