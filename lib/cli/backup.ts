import { existsSync, statSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { backUp } from "@/lib/db/dump/back-up";
import { countRows, type Header } from "@/lib/db/dump/format";
import { backupName } from "@/lib/db/dump/kept-backups";
import { readSettings } from "@/lib/settings";
import { withProgress } from "./progress";

/** A signal would otherwise end the process without its exit hooks, which remove the unfinished files. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

export function describeContents(header: Header): string {
  const companies = header.tables.find(({ name }) => name === "company")?.rows ?? 0;
  const rows = countRows(header).toLocaleString("en-US");
  return `${companies.toLocaleString("en-US")} ${companies === 1 ? "company" : "companies"} (${rows} rows in ${header.tables.length} tables)`;
}

/** `eid backup [FILE] [--force]` */
export async function backupCommand(target: string, { force }: { force?: boolean }): Promise<void> {
  const settings = readSettings();
  const isFolder = target.endsWith("/") || (existsSync(target) && statSync(target).isDirectory());
  const path = isFolder ? join(target, backupName("eid-backup")) : target;
  exitOnSignals();
  const header = await withProgress("Backing up", (onProgress) =>
    backUp(settings, path, { overwrite: force, onProgress }),
  );
  console.log(`Backed up ${describeContents(header)} to ${path}`);
}
