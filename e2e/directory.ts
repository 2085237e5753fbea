import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { openDatabase } from "@/lib/db/database";
import type { PrismaClient } from "@/lib/db/generated/client";
import { packagePath } from "@/lib/paths";

export interface Directory {
  dataDir: string;
  url: string;
  /** The one-time link that makes the first admin. */
  setupLink: string;
  /** Runs `eid import` beside the running server. */
  importCsv(csv: string): Promise<void>;
  /** Runs any command beside it, and gives what that printed. */
  run(...words: string[]): Promise<string>;
  /** The lines of its log so far. */
  log: string[];
  inDatabase<Result>(work: (prisma: PrismaClient) => Promise<Result>): Promise<Result>;
  pid: number | undefined;
  /** Sends SIGTERM, and gives the exit status. */
  stop(): Promise<number | null>;
}

/** Runs the built `eid start` on a free port and a new data folder. */
export async function startDirectory(
  settings: Record<string, string> = {},
  eid = packagePath("build/eid.js"),
): Promise<Directory> {
  const folder = await mkdtemp(join(tmpdir(), "eid-browser-"));
  const env = {
    ...process.env,
    EID_LOG_LEVEL: "warn",
    DATABASE_URL: "",
    ...settings,
    PORT: "0",
    HOST: "127.0.0.1",
    EID_DATA_DIR: join(folder, "data"),
  };
  const server = spawn(process.execPath, [eid, "start"], { env });
  const exited = once(server, "exit");

  const [url, setupPath] = await new Promise<[string, string]>((resolve, reject) => {
    let output = "";
    function read(chunk: Buffer): void {
      output += chunk;
      const address = output.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
      const path = output.match(/\/admin\/setup\S+(?=\n)/)?.[0];
      if (address && path) resolve([address, path]);
    }
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    server.on("close", () => reject(new Error(`eid start ended before it was ready:\n${output}`)));
  });
  const log: string[] = [];
  createInterface(server.stderr).on("line", (line) => {
    log.push(line);
    if (!/^\{"level":"(debug|info)"/.test(line)) console.error(line);
  });
  const run = async (...words: string[]) =>
    (await promisify(execFile)(process.execPath, [eid, ...words], { env })).stdout;

  return {
    dataDir: env.EID_DATA_DIR,
    url,
    run,
    log,
    pid: server.pid,
    setupLink: url + setupPath,
    async importCsv(csv): Promise<void> {
      const file = join(folder, "companies.csv");
      await writeFile(file, csv);
      await run("import", file);
    },
    async inDatabase(work) {
      const database = await openDatabase({ dataDir: env.EID_DATA_DIR, databaseUrl: env.DATABASE_URL });
      return work(database.prisma).finally(database.close);
    },
    async stop(): Promise<number | null> {
      server.kill();
      await exited;
      await rm(folder, { recursive: true, force: true });
      return server.exitCode;
    },
  };
}
