import { createHash } from "node:crypto";
import { closeSync, readFileSync } from "node:fs";
import { type FileHandle, mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { tryFolderLock } from "@/lib/db/folder-lock";
import { IntList } from "@/lib/matching/words/int-list";
import { Shelf } from "@/lib/matching/words/shelf";
import { packagePath } from "@/lib/paths";

/** The file holds a header's length, the header in JSON, each list's integers, and a CRC-32 of all that. */
interface Header<Facts> {
  build: string;
  lengths: number[];
  facts: Facts;
}

export interface Snapshot<Facts> {
  shelf: Shelf;
  facts: Facts;
}

/** The checksum of so many bytes holds up a request for a millisecond or so. */
const PIECE = 2 ** 21;
const BUILD_STEPS = ["lexicon", "places", "catalogue", "command line"];

/** Of the code and data that decide what an index holds. So the format needs no version, and no migration. */
function buildMark(): string {
  const stamps = BUILD_STEPS.map((step) => readFileSync(packagePath(`build/stamps/${step}`), "utf8"));
  return createHash("sha256").update(stamps.join()).digest("hex");
}

/** Read once: a new build under a running server must not put its mark on the old one's index. */
const BUILD = buildMark();

export function snapshotPath(dataDir: string): string {
  return join(dataDir, "cache", "listings.index");
}

function* piecesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Generator<Uint8Array> {
  for (let at = 0; at < byteLength; at += PIECE)
    yield new Uint8Array(buffer, byteOffset + at, Math.min(PIECE, byteLength - at));
}

function* withChecksum(parts: ArrayBufferView[]): Generator<Uint8Array> {
  let checksum = 0;
  for (const part of parts) {
    for (const piece of piecesOf(part)) {
      checksum = crc32(piece, checksum);
      yield piece;
    }
  }
  yield* piecesOf(Uint32Array.of(checksum));
}

/** The lists must not change meanwhile. While another process writes the folder's snapshot, this leaves it to that. */
export async function writeSnapshot<Facts>(dataDir: string, { shelf, facts }: Snapshot<Facts>): Promise<void> {
  const lock = tryFolderLock(dataDir, "index");
  if (lock === undefined) return;
  const path = snapshotPath(dataDir);
  const partial = `${path}.partial`;
  try {
    const lists = shelf.lists.map((list) => list.view());
    const header: Header<Facts> = { build: BUILD, lengths: lists.map(({ length }) => length), facts };
    const text = Buffer.from(JSON.stringify(header));
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(partial, withChecksum([Uint32Array.of(text.length), text, ...lists]), { mode: 0o600 });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true }).finally(() => closeSync(lock));
  }
}

async function readWhole<Facts>(
  file: FileHandle,
  isWanted: (facts: Facts) => Promise<boolean>,
): Promise<Snapshot<Facts> | undefined> {
  const { size } = await file.stat();
  let checksum = 0;
  async function fill<View extends ArrayBufferView>(view: View): Promise<View> {
    for (const piece of piecesOf(view)) {
      await file.read(piece);
      checksum = crc32(piece, checksum);
    }
    return view;
  }
  const [headerBytes = 0] = await fill(new Uint32Array(1));
  const text = await fill(Buffer.alloc(Math.min(headerBytes, size)));
  const { build, lengths, facts }: Header<Facts> = JSON.parse(text.toString());
  const isWhole = size === headerBytes + 4 * lengths.reduce((sum, length) => sum + length, 2);
  if (build !== BUILD || !isWhole || !(await isWanted(facts))) return undefined;
  const lists = lengths.map(() => new IntList());
  for (const [at, list] of lists.entries()) {
    list.extendTo(lengths[at] ?? 0);
    await fill(list.view());
  }
  const expected = checksum;
  return (await fill(new Uint32Array(1)))[0] === expected ? { shelf: new Shelf(lists), facts } : undefined;
}

/** None if the file is missing, damaged, of another build or not wanted: the database has all that it held. */
export async function readSnapshot<Facts>(
  dataDir: string,
  isWanted: (facts: Facts) => Promise<boolean>,
): Promise<Snapshot<Facts> | undefined> {
  const file = await open(snapshotPath(dataDir)).catch(() => undefined);
  return (
    file &&
    readWhole(file, isWanted)
      .catch(() => undefined)
      .finally(() => file.close())
  );
}
