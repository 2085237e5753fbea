import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync } from "node:fs";
import { onTestFinished } from "vitest";
import { type Database, openDatabase } from "@/lib/db/database";
import { lockHolder, tryFolderLock } from "@/lib/db/folder-lock";
import { packagePath } from "@/lib/paths";
import type { StoreSettings } from "@/lib/settings";
import { type StoreKind, temporaryStore } from "@/test/stores";
import type { Role } from "./client-process";

/** For `expect.poll`, on a machine that may be busy. */
export const EVENTUALLY = { timeout: 40_000 };

export async function storeForTest(kind: StoreKind): Promise<StoreSettings> {
  const store = await temporaryStore(kind);
  onTestFinished(store.remove);
  return store.settings;
}

export async function openForTest(settings: StoreSettings): Promise<Database> {
  const database = await openDatabase(settings);
  onTestFinished(database.close);
  return database;
}

export interface ClientProcess {
  pid: number | undefined;
  ready: Promise<unknown>;
  /** Lets it go on from "ready", and resolves to its exit status. */
  finish(): Promise<number | null>;
  kill(): Promise<unknown>;
  exited: Promise<unknown>;
}

export function startClient(settings: StoreSettings, role: Role): ClientProcess {
  const script = packagePath("test/db/client-process.ts");
  const child = spawn(process.execPath, ["--import", "tsx", script, JSON.stringify(settings), role], {
    cwd: packagePath("."),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit").then(() => child.exitCode);
  const kill = async (): Promise<void> => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  return {
    pid: child.pid,
    // A client that fails is ready too, so that the test fails on what follows and not on its time limit.
    ready: Promise.race([once(child.stdout, "data"), exited]),
    finish() {
      child.stdin.end();
      return exited;
    },
    kill,
    exited,
  };
}

export function hostPid({ dataDir }: StoreSettings): number {
  return Number(lockHolder(dataDir, "host"));
}

/** Asks the lock and not the process table, where an orphan that has exited may linger. */
export function isHostRunning({ dataDir }: StoreSettings): boolean {
  const lock = tryFolderLock(dataDir, "host");
  if (lock !== undefined) closeSync(lock);
  return lock === undefined;
}
