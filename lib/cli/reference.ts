import { openDatabase } from "@/lib/db/database";
import { installPacks } from "@/lib/reference/install";
import { PACKS, type Pack } from "@/lib/reference/packs";
import { type InstalledPack, installedPacks } from "@/lib/reference/store";
import { readSettings } from "@/lib/settings";
import { startProgress } from "./progress";

function stateOf(pack: Pack, installed: InstalledPack[]): string {
  const row = installed.find(({ name }) => name === pack.name);
  if (!row) return "not installed";
  if (row.checksum !== pack.checksum) return "another edition is installed";
  return `${row.headings.toLocaleString("en-US")} headings, installed ${row.installedAt.toISOString().slice(0, 10)}`;
}

/** `eid reference install [--from DIR]` */
export async function installCommand({ from }: { from?: string }): Promise<void> {
  const database = await openDatabase(readSettings());
  try {
    const progress = startProgress("Installing reference packs");
    const added = await installPacks(database.prisma, { from, onProgress: progress.update }).finally(progress.stop);
    if (added.length === 0) console.log("The reference packs are already installed. Nothing changed.");
    const installed = await installedPacks(database.prisma);
    for (const pack of added) console.log(`${pack.title}: ${stateOf(pack, installed)}`);
  } finally {
    await database.close();
  }
}

/** `eid reference list` */
export async function listCommand(): Promise<void> {
  const database = await openDatabase(readSettings());
  const installed = await installedPacks(database.prisma).finally(() => database.close());
  const entries = PACKS.map((pack) =>
    [
      `${pack.title}: ${stateOf(pack, installed)}`,
      `  Publisher  ${pack.publisher}`,
      `  File       ${pack.file}`,
      ...pack.addresses.map((address) => `  Address    ${address}`),
      `  SHA-256    ${pack.checksum}`,
    ].join("\n"),
  );
  console.log(entries.join("\n\n"));
}
