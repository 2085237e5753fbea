import type { Import, Job, Prisma } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import type { Mapping } from "../columns";
import type { Table } from "../table";
import { type Counts, NO_COUNTS } from "./counts";

export interface ImportRecord extends Omit<Import, "layout" | "mapping" | "counts"> {
  /** Known once the file has been checked. */
  table: Table | null;
  mapping: Mapping;
  counts: Counts;
  job: Job | null;
}

export type CheckedImport = ImportRecord & { table: Table };

export const UNFINISHED_JOB = { state: { in: ["queued", "running"] } } satisfies Prisma.JobWhereInput;

export function recordOf({
  layout,
  ...stored
}: Omit<Import, "layout"> & { layout?: string | null; job: Job | null }): ImportRecord {
  return {
    ...stored,
    table: layout ? JSON.parse(layout) : null,
    mapping: stored.mapping as Mapping,
    counts: { ...NO_COUNTS, ...(stored.counts as Partial<Counts>) },
  };
}

export function isAtWork({ job }: ImportRecord): boolean {
  return job?.state === "queued" || job?.state === "running";
}

export async function readImport(db: Prisma.TransactionClient, id: number): Promise<ImportRecord> {
  const stored = await db.import.findUnique({ where: { id }, include: { job: true } });
  if (!stored) throw new EidError("not_found", `There is no import ${id}.`);
  return recordOf(stored);
}

export async function readChecked(db: Prisma.TransactionClient, id: number): Promise<CheckedImport> {
  const { table, ...record } = await readImport(db, id);
  if (!table) throw new EidError("conflict", `The file of import ${id} has not been read.`);
  return { ...record, table };
}

/** The newest first, without their tables. */
export async function listImports(
  db: Prisma.TransactionClient,
  { before, limit }: { before?: number; limit: number },
): Promise<ImportRecord[]> {
  const where = { id: { lt: before }, state: { not: "uploading" } } as const;
  const found = await db.import.findMany({
    where,
    omit: { layout: true },
    include: { job: true },
    orderBy: { id: "desc" },
    take: limit,
  });
  return found.map(recordOf);
}
