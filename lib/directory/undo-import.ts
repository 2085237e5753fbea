import { Prisma, type PrismaClient } from "@/lib/db/generated/client";
import type { FileCompany } from "@/lib/matching/filing";
import { type Content, pick, withWholeRange } from "./content";
import { type Change, changesOf, contentAt } from "./history";
import { type Transaction, withWriteLock } from "./lock";
import { type StoredCompany, storedCompanies } from "./read-companies";
import { revise } from "./revise";
import type { Writer } from "./save";
import { rewrite, type Write, writeCompanies } from "./write-companies";

export interface UndoSummary {
  /** Companies that the import had created. */
  removed: number;
  /** Companies that it had changed. */
  restored: number;
  /** Companies left as they are, because someone has changed them since or another file lists them. */
  kept: number;
}

export interface UndoOptions extends Writer {
  /** In companies, after each batch. If it throws, the undo stops there. */
  onProgress?(done: number, total: number): void | Promise<void>;
}

const BATCH_SIZE = 500;

const TAKEN_BACK = Prisma.sql`SELECT id FROM import WHERE state IN ('undoing', 'undone')`;

/** Those of the companies that nothing but undone imports has made, listed or changed. Deleting is no change. */
async function abandonedAmong(tx: Transaction, ids: number[]): Promise<Set<number>> {
  const rows = await tx.$queryRaw<{ id: number }[]>`
    SELECT sought AS id FROM unnest(${ids}::int[]) sought
    WHERE (
      SELECT bool_and(kind IN ('deleted', 'restored') OR coalesce(import_id IN (${TAKEN_BACK}), false))
      FROM company_change WHERE company_id = sought)
    AND (SELECT bool_and(import_id IN (${TAKEN_BACK})) FROM import_sighting WHERE company_id = sought) IS NOT FALSE`;
  return new Set(rows.map(({ id }) => id));
}

function discarding(stored: StoredCompany): Write {
  return rewrite(stored, "undone", { ...stored, status: "discarded" });
}

/** `changes` are the company's own, the newest first. */
function restoring(
  stored: StoredCompany,
  changes: Change[],
  importId: number,
  fileCompany: FileCompany,
): Write | undefined {
  const undone = new Set(changes.filter(({ kind }) => kind === "undone").map((change) => change.importId));
  const own = changes.filter((change) => change.importId === importId);
  const first = own.at(-1);
  if (!first || first.kind === "created") return undefined;
  const later = changes.filter(
    (change) => change.revision > first.revision && change.importId !== importId && !undone.has(change.importId),
  );
  const held = new Set(withWholeRange(later.flatMap(({ before }) => Object.keys(before))));
  const fields = own
    .flatMap(({ before }) => Object.keys(before) as (keyof Content)[])
    .filter((field) => !held.has(field));
  const earlier = contentAt(stored, changes, first.revision - 1);
  const draft = { ...stored, ...pick(earlier, fields) };
  // The earlier filing is kept if it was made from what the company now says.
  const { content, unknownCodes } = revise(held.has("industries") ? stored : earlier, draft, fileCompany);
  return rewrite(stored, "undone", content, unknownCodes);
}

/** The companies that have a row of the import in a table, a batch at a time. */
async function* batchesOf(prisma: PrismaClient, table: string, importId: number): AsyncGenerator<number[]> {
  for (let afterId = 0; ; ) {
    const rows = await prisma.$queryRaw<{ id: number }[]>`
      SELECT DISTINCT company_id AS id FROM (
        SELECT company_id FROM ${Prisma.raw(table)} WHERE import_id = ${importId} AND company_id > ${afterId}
        ORDER BY import_id, company_id LIMIT ${BATCH_SIZE}) page ORDER BY id`;
    if (rows.length === 0) return;
    yield rows.map(({ id }) => id);
    afterId = rows.at(-1)?.id ?? afterId;
  }
}

/** Removes the companies of earlier, undone imports that stayed only because this one listed them. */
async function removeInherited(prisma: PrismaClient, importId: number, options: UndoOptions): Promise<void> {
  for await (const ids of batchesOf(prisma, "import_sighting", importId)) {
    await withWriteLock(prisma, async (tx) => {
      const abandoned = await storedCompanies(tx, await abandonedAmong(tx, ids));
      await writeCompanies(tx, abandoned.map(discarding), { actor: options.actor, importId });
    });
  }
}

/**
 * Removes the companies that an import created and restores the fields that it changed, but keeps every later change.
 * An undo that was cut short is completed by running it again, and the summary is then of the whole.
 */
export async function undoImport(prisma: PrismaClient, importId: number, options: UndoOptions): Promise<UndoSummary> {
  await prisma.import.updateMany({ where: { id: importId, state: { not: "undone" } }, data: { state: "undoing" } });
  await removeInherited(prisma, importId, options);
  const summary = { removed: 0, restored: 0, kept: 0 };
  const [{ total } = { total: 0 }] = await prisma.$queryRaw<{ total: number }[]>`
    SELECT count(DISTINCT company_id)::int AS total FROM company_change WHERE import_id = ${importId}`;
  for await (const ids of batchesOf(prisma, "company_change", importId)) {
    await withWriteLock(prisma, async (tx) => {
      const changes = Map.groupBy(await changesOf(tx, ids), ({ companyId }) => companyId);
      const abandoned = await abandonedAmong(tx, ids);
      const writes: Write[] = [];
      for (const stored of await storedCompanies(tx, ids)) {
        const own = changes.get(stored.id) ?? [];
        const isDone =
          stored.status === "discarded" ||
          own.some((change) => change.kind === "undone" && change.importId === importId);
        let write: Write | undefined;
        if (!isDone)
          write = abandoned.has(stored.id) ? discarding(stored) : restoring(stored, own, importId, options.fileCompany);
        if (write) writes.push(write);
        if ((write?.content ?? stored).status === "discarded") summary.removed++;
        else summary[isDone || Object.keys(write?.before ?? {}).length > 0 ? "restored" : "kept"]++;
      }
      await writeCompanies(tx, writes, { actor: options.actor, importId });
    });
    await options.onProgress?.(summary.removed + summary.restored + summary.kept, total);
  }
  return summary;
}
