// Runs a command with EID_TEST_POSTGRES_URL naming a throwaway Postgres server: tsx test/postgres-server.ts npm test
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "./free-port";

const VERSIONS = "/usr/lib/postgresql";

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function newestPrograms() {
  const newest = (existsSync(VERSIONS) ? readdirSync(VERSIONS) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(VERSIONS, version, "bin"))
    .find((programs) => existsSync(join(programs, "initdb")));
  return newest ?? refuse(`There is no Postgres server in ${VERSIONS}. Install it: apt-get install postgresql`);
}

/** Postgres refuses to run as root. */
function serverAccount() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: id("-u"), gid: id("-g") };
}

async function runCommand(command: string, url: string) {
  const child = spawn(command, process.argv.slice(3), {
    stdio: "inherit",
    env: { ...process.env, EID_TEST_POSTGRES_URL: url },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
  return code ?? 128 + constants.signals[signal];
}

const command = process.argv[2] ?? refuse("Usage: tsx test/postgres-server.ts COMMAND...");
const programs = newestPrograms();
const account = serverAccount();
const folder = mkdtempSync(join(tmpdir(), "eid-postgres-"));
const postgres = (program: string, ...args: string[]) =>
  execFileSync(join(programs, program), ["-D", "data", ...args], { ...account, cwd: folder, stdio: "pipe" });

try {
  if (account) chownSync(folder, account.uid, account.gid);
  const password = randomUUID();
  writeFileSync(join(folder, "password"), password);
  if (account) chownSync(join(folder, "password"), account.uid, account.gid);
  postgres(
    "initdb",
    "-U",
    "postgres",
    "--pwfile=password",
    "-A",
    "scram-sha-256",
    "-E",
    "UTF8",
    "--locale=C.UTF-8",
    "-N",
  );
  const port = await freePort();
  postgres("pg_ctl", "start", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ''`);
  try {
    process.exitCode = await runCommand(command, `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`);
  } finally {
    postgres("pg_ctl", "stop", "-m", "immediate");
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
