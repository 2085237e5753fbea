import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { deflate, inflateSync } from "node:zlib";
import type { Import, Prisma, PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { FILE_LIMITS, tooLarge } from "@/lib/files/limits";
import { PIECE_BYTES, type Source } from "@/lib/files/source";

const CHUNK_BYTES = 16 * PIECE_BYTES;

/** The fastest level: most of the gain on text, at a fifth of the time. */
export async function compress(bytes: Buffer): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await promisify(deflate)(bytes, { level: 1 }));
}

export async function digestOf(source: Source): Promise<string> {
  const hash = createHash("sha256");
  for await (const piece of source.read()) hash.update(piece);
  return hash.digest("hex");
}

/** Begins an import by keeping its file, and gives the import's id. Nothing stays of one that breaks off. */
export async function storeFile(
  prisma: PrismaClient,
  data: Pick<Import, "fileName" | "actor">,
  body: AsyncIterable<Uint8Array>,
  onProgress?: (bytes: number) => void,
): Promise<number> {
  const { id } = await prisma.import.create({ data, select: { id: true } });
  const hash = createHash("sha256");
  let pending: Uint8Array[] = [];
  let size = 0;
  let position = 0;

  async function writeChunk(): Promise<void> {
    const bytes = Buffer.concat(pending);
    pending = [bytes.subarray(CHUNK_BYTES)];
    const chunk = { importId: id, position: position++, bytes: await compress(bytes.subarray(0, CHUNK_BYTES)) };
    await prisma.importChunk.createMany({ data: [chunk] });
    onProgress?.(size);
  }

  try {
    for await (const piece of body) {
      size += piece.length;
      if (size > FILE_LIMITS.bytes) throw tooLarge(data.fileName);
      hash.update(piece);
      pending.push(piece);
      while (size >= (position + 1) * CHUNK_BYTES) await writeChunk();
    }
    await writeChunk();
    await prisma.import.update({ where: { id }, data: { size, digest: hash.digest("hex") } });
    return id;
  } catch (error) {
    await prisma.import.deleteMany({ where: { id } });
    throw error;
  }
}

export function fileIsGone(fileName: string): EidError {
  return new EidError("conflict", `${fileName} is no longer stored. Import the file again.`);
}

export function storedSource(prisma: PrismaClient, stored: Pick<Import, "id" | "fileName" | "size">): Source {
  // A zip reader makes many small reads in one place.
  let last = { position: -1, bytes: Buffer.alloc(0) };
  async function chunkAt(position: number): Promise<Buffer> {
    if (last.position === position) return last.bytes;
    const chunk = await prisma.importChunk.findFirst({ where: { importId: stored.id, position } });
    if (!chunk) throw fileIsGone(stored.fileName);
    last = { position, bytes: inflateSync(chunk.bytes) };
    return last.bytes;
  }
  return {
    name: stored.fileName,
    size: stored.size,
    async *read(start = 0, end = stored.size): AsyncGenerator<Buffer> {
      for (let at = start; at < Math.min(end, stored.size);) {
        const chunk = await chunkAt(Math.floor(at / CHUNK_BYTES));
        const piece = chunk.subarray(at % CHUNK_BYTES).subarray(0, Math.min(PIECE_BYTES, end - at));
        at += piece.length;
        yield piece;
        // Lets the batch that is being saved meanwhile send its next statement.
        await setImmediate();
      }
    },
  };
}

/** The import can then not go on, so the notes of which companies it has met go too. */
export async function removeFile(db: Prisma.TransactionClient, id: number): Promise<void> {
  await db.import.updateMany({ where: { id }, data: { digest: null } });
  await db.importChunk.deleteMany({ where: { importId: id } });
  await db.importSighting.deleteMany({ where: { importId: id } });
}
