import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { runFolder } from "../folder-lock";

/** Speaks the Postgres protocol. */
export const QUERY_SOCKET = "query.sock";
/** The host lives for as long as a connection to this socket does. */
export const LEASE_SOCKET = "lease.sock";

/** A socket's address holds 104 bytes on macOS and 108 on Linux, and Node cuts a longer one without a word. */
const LONGEST_PATH = 100;

/** Connects `socket` to one of the host's sockets, however deep the data folder lies. */
export function connectToHost(socket: Socket, dataDir: string, name: string): void {
  let path = join(runFolder(dataDir), name);
  if (Buffer.byteLength(path) > LONGEST_PATH) {
    // Not TMPDIR, which may be too long itself.
    const shortcut = mkdtempSync("/tmp/eid-");
    const remove = (): void => rmSync(shortcut, { recursive: true, force: true });
    socket.once("connect", remove).once("close", remove);
    symlinkSync(runFolder(dataDir), join(shortcut, "run"));
    path = join(shortcut, "run", name);
  }
  Socket.prototype.connect.call(socket, path);
}
