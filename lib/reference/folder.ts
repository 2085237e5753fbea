import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { ReferenceData } from "@/lib/catalog/heading";
import { EidError } from "@/lib/errors";
import { checksumOf, MAX_PACK_BYTES, PACKS, type Pack, type PackFile } from "./packs";
import { parsePacks } from "./parse";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "--from takes the folder, not a file in it",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

/** Reads a pack from a folder and verifies it. */
export async function readPackFile(folder: string, pack: Pack): Promise<PackFile> {
  const path = resolve(folder, pack.file);
  const cure = `Save ${pack.addresses.at(-1)} unchanged as ${pack.file} in the folder that --from names.`;
  const bytes = await buffer(createReadStream(path, { end: MAX_PACK_BYTES })).catch((cause: NodeJS.ErrnoException) => {
    const reason = REASONS[cause.code ?? ""] ?? cause.message;
    throw new EidError("invalid_file", `Cannot read ${path}: ${reason}. ${cure}`, { cause });
  });
  const checksum = checksumOf(bytes);
  if (checksum !== pack.checksum) {
    throw new EidError(
      "checksum_mismatch",
      `${path} has the wrong checksum (SHA-256 ${checksum}, not ${pack.checksum}): it is another edition, ` +
        `incomplete, or was saved again by a spreadsheet or an editor. ${cure}`,
    );
  }
  return { pack, bytes };
}

/** Verifies and parses a folder of packs, with no database. */
export async function readPackFolder(folder: string, packs: readonly Pack[] = PACKS): Promise<ReferenceData> {
  const files: PackFile[] = [];
  for (const pack of packs) files.push(await readPackFile(folder, pack));
  return parsePacks(files);
}
