import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./free-port";

export interface TemporaryPostgres {
  url: string;
  /** `fast` is an orderly shutdown; `immediate` is a crash, from which the next start recovers. */
  stop(mode: "fast" | "immediate"): Promise<unknown>;
  start(): Promise<unknown>;
  remove(): Promise<void>;
}

const VERSIONS = "/usr/lib/postgresql";

const PROGRAMS = (existsSync(VERSIONS) ? readdirSync(VERSIONS) : [])
  .sort((a, b) => Number(b) - Number(a))
  .map((version) => join(VERSIONS, version, "bin"))
  .find((programs) => existsSync(join(programs, "initdb")));

export const NO_POSTGRES = `There is no Postgres server in ${VERSIONS}. Install it: apt-get install postgresql`;

/** Whether to skip a test that starts a server. In CI it fails instead. */
export const LACKS_POSTGRES = !PROGRAMS && !process.env.CI;

/** Postgres refuses to run as root. */
function serverAccount() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** Starts a throwaway server on a free port. */
export async function temporaryPostgres(): Promise<TemporaryPostgres> {
  if (!PROGRAMS) throw new Error(NO_POSTGRES);
  const account = serverAccount();
  const folder = mkdtempSync(join(tmpdir(), "eid-postgres-"));
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(PROGRAMS, program), ["-D", "data", ...args], { ...account, cwd: folder });
  const [password, port] = [randomUUID(), await freePort()];
  const server: TemporaryPostgres = {
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    stop: (mode) => run("pg_ctl", "stop", "-m", mode),
    start: () => run("pg_ctl", "start", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ''`),
    async remove() {
      if (existsSync(join(folder, "data/postmaster.pid"))) await server.stop("immediate");
      rmSync(folder, { recursive: true, force: true });
    },
  };
  try {
    writeFileSync(join(folder, "password"), password);
    if (account) for (const path of [folder, join(folder, "password")]) chownSync(path, account.uid, account.gid);
    await run("initdb", ..."-U postgres --pwfile=password -A scram-sha-256 -E UTF8 --locale=C.UTF-8 -N".split(" "));
    await server.start();
    return server;
  } catch (error) {
    await server.remove();
    throw error;
  }
}
