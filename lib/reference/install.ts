import type { PrismaClient } from "@/lib/db/generated/client";
import { type DownloadLimits, downloadPack } from "./download";
import { readPackFile } from "./folder";
import { PACKS, type Pack, type PackFile } from "./packs";
import { parsePacks } from "./parse";
import { missingPacks, storePacks } from "./store";

export interface InstallOptions {
  /** A folder that holds the files; without it they are downloaded. */
  from?: string;
  packs?: readonly Pack[];
  limits?: Partial<DownloadLimits>;
  /** Counts the bytes downloaded. */
  onProgress?: (done: number, total: number) => void;
}

/** Installs the packs that are missing, all or none, and returns them. */
export async function installPacks(prisma: PrismaClient, options: InstallOptions = {}): Promise<Pack[]> {
  const { from, packs = PACKS, limits, onProgress } = options;
  // A folder is verified even when nothing is missing, so that a wrong one is never reported as a success.
  const wanted = from === undefined ? await missingPacks(prisma, packs) : packs;
  const total = wanted.reduce((sum, pack) => sum + pack.size, 0);
  const files: PackFile[] = [];
  let done = 0;
  for (const pack of wanted) {
    const onBytes = (received: number): void => onProgress?.(done + Math.min(received, pack.size), total);
    files.push(await (from === undefined ? downloadPack(pack, { limits, onBytes }) : readPackFile(from, pack)));
    done += pack.size;
    onProgress?.(done, total);
  }
  return storePacks(prisma, wanted, await parsePacks(files));
}
