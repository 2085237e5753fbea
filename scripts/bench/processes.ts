import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { packagePath } from "@/lib/paths";
import type { StoreSettings } from "@/lib/settings";
import { getBody } from "./requests";

export interface StartedServer {
  url: string;
  /** Of the process that was started, which under npm is not the server's. */
  pid: number;
  /** From the command to the first answer of /api/v1/health. */
  readyMs: number;
  companies: number;
}

export interface Run {
  ms: number;
  megabytes: number;
}

const EID = packagePath("build/eid.js");
const MEMORY_POLL_MS = 500;

function environment({ dataDir, databaseUrl = "" }: StoreSettings): NodeJS.ProcessEnv {
  // Every request comes from one address.
  const limits = { EID_REQUESTS_PER_MINUTE: "100000000", EID_CONTACTS_PER_DAY: "100000000" };
  return {
    ...process.env,
    ...limits,
    EID_LOG_LEVEL: "warn",
    EID_DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    HOST: "127.0.0.1",
    PORT: "0",
  };
}

/** Resident memory; 0 for a process that has ended. */
export async function megabytesOf(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", `${pid}`]).catch(() => ({ stdout: "" }));
  return (Number(stdout) * 1024) / 1e6;
}

/** Runs a command, and gives its time and the most memory that it was seen to hold. */
export async function runEid(store: StoreSettings, args: string[], input = ""): Promise<Run> {
  const start = performance.now();
  const running = promisify(execFile)(process.execPath, [EID, ...args], {
    env: environment(store),
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  running.child.stdin?.end(input);
  let megabytes = 0;
  const watch = setInterval(async () => {
    const now = await megabytesOf(running.child.pid);
    megabytes = Math.max(megabytes, now);
  }, MEMORY_POLL_MS);
  await running.finally(() => clearInterval(watch));
  return { ms: performance.now() - start, megabytes };
}

/** Runs `work` and then ends the process. */
export async function thenEnd<Result>(child: ChildProcess, work: () => Promise<Result>): Promise<Result> {
  const closed = once(child, "close");
  try {
    return await Promise.race([
      work(),
      closed.then(() => Promise.reject(new Error(`${child.spawnfile} ended early.`))),
    ]);
  } finally {
    child.kill();
    await closed;
  }
}

export async function companiesAt(url: string): Promise<number> {
  return JSON.parse(await getBody(`${url}/api/v1/health`)).companies;
}

/** Serves a store for as long as `work` takes. */
export function withServer<Result>(
  store: StoreSettings,
  work: (server: StartedServer) => Promise<Result>,
  [program, ...args]: [string, ...string[]] = [process.execPath, EID, "start"],
): Promise<Result> {
  const start = performance.now();
  const child = spawn(program, args, {
    cwd: packagePath("."),
    env: environment(store),
    stdio: ["ignore", "pipe", "inherit"],
  });
  return thenEnd(child, async () => {
    const url = await new Promise<string>((resolve) => {
      child.stdout.on("data", (chunk) => {
        const address = /ready at (http:\S+)/.exec(String(chunk))?.[1];
        if (address) resolve(address);
      });
    });
    const companies = await companiesAt(url);
    return work({ url, pid: child.pid ?? 0, readyMs: performance.now() - start, companies });
  });
}
