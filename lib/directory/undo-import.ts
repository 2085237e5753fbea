import type { PrismaClient } from "@/lib/db/generated/client";
import { type Content, pick, withWholeRange } from "./content";
import { type Change, changesOf, contentAt } from "./history";
import { withWriteLock } from "./lock";
import { type StoredCompany, storedCompanies } from "./read-companies";
import { revise } from "./revise";
import type { Writer } from "./save";
import { rewrite, type Write, writeCompanies } from "./write-companies";

export interface UndoSummary {
  /** Companies that the import had created. */
  removed: number;
  /** Companies that it had changed. */
  restored: number;
  /** Companies left as they are, because someone has changed them since or a later file lists them. */
  kept: number;
}

export interface UndoOptions extends Writer {
  /** The slugs of companies that must stay. A row that changes nothing leaves no trace in a company's history. */
  listedLater?: ReadonlySet<string>;
  /** In companies, after each batch. If it throws, the undo stops there. */
  onProgress?(done: number, total: number): void | Promise<void>;
}

const BATCH_SIZE = 500;

/** `changes` are the company's own, the newest first. */
function undoing(
  stored: StoredCompany,
  changes: Change[],
  importId: number,
  { fileCompany, listedLater }: UndoOptions,
): Write | undefined {
  const own = changes.filter((change) => change.importId === importId);
  const first = own.at(-1);
  if (!first) return undefined;
  // A later import and its undoing cancel out. The undoing of an earlier one is a change like any other.
  const undone = new Set(changes.filter(({ kind }) => kind === "undone").map((change) => change.importId));
  for (const change of changes) if (change.revision < first.revision) undone.delete(change.importId);
  const later = changes.filter(
    (change) => change.revision > first.revision && change.importId !== importId && !undone.has(change.importId),
  );
  if (first.kind === "created") {
    const isUntouched = later.every(({ kind }) => kind === "deleted" || kind === "restored");
    return isUntouched && !listedLater?.has(stored.slug)
      ? rewrite(stored, "undone", { ...stored, status: "discarded" })
      : undefined;
  }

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

/**
 * Removes the companies that an import created and restores the fields that it changed, but keeps every later change.
 * An undo that was cut short is completed by running it again, and the summary is then of the whole.
 */
export async function undoImport(prisma: PrismaClient, importId: number, options: UndoOptions): Promise<UndoSummary> {
  const summary = { removed: 0, restored: 0, kept: 0 };
  const [{ total } = { total: 0 }] = await prisma.$queryRaw<{ total: number }[]>`
    SELECT count(DISTINCT company_id)::int AS total FROM company_change WHERE import_id = ${importId}`;
  for (let afterId = 0; ;) {
    const rows = await prisma.$queryRaw<{ id: number }[]>`
      SELECT DISTINCT company_id AS id FROM (
        SELECT company_id FROM company_change WHERE import_id = ${importId} AND company_id > ${afterId}
        ORDER BY import_id, company_id LIMIT ${BATCH_SIZE}) page ORDER BY id`;
    const ids = rows.map(({ id }) => id);
    if (ids.length === 0) return summary;
    await withWriteLock(prisma, async (tx) => {
      const changes = Map.groupBy(await changesOf(tx, ids), ({ companyId }) => companyId);
      const writes: Write[] = [];
      for (const stored of await storedCompanies(tx, ids)) {
        const own = changes.get(stored.id) ?? [];
        const isDone = own.some((change) => change.kind === "undone" && change.importId === importId);
        const write = stored.status === "discarded" ? undefined : undoing(stored, own, importId, options);
        if (write) writes.push(write);
        if ((write?.content ?? stored).status === "discarded") summary.removed++;
        else summary[isDone || Object.keys(write?.before ?? {}).length > 0 ? "restored" : "kept"]++;
      }
      await writeCompanies(tx, writes, { actor: options.actor, importId });
    });
    afterId = ids.at(-1) ?? afterId;
    await options.onProgress?.(summary.removed + summary.restored + summary.kept, total);
  }
}
