import type { PrismaClient } from "@/lib/db/generated/client";
import type { ChangeKind } from "@/lib/db/generated/enums";
import { type Content, SHOWN_FIELDS } from "./content";
import type { Transaction } from "./lock";
import { storedCompany } from "./read-companies";

export interface Change {
  companyId: number;
  revision: number;
  kind: ChangeKind;
  actor: string;
  /** ISO 8601. */
  at: string;
  importId: number | null;
  before: Partial<Content>;
}

export interface HistoryEntry extends Omit<Change, "before" | "companyId"> {
  fields: { field: string; before: unknown; after: unknown }[];
}

export interface History {
  /** The newest first. */
  entries: HistoryEntry[];
  /** The `after` of the next page. */
  next: number | null;
}

/** The newest first. */
export async function changesOf(reader: Transaction, ids: readonly number[]): Promise<Change[]> {
  const [row] = await reader.$queryRaw<{ changes: string | null }[]>`
    SELECT json_agg(change ORDER BY revision DESC)::text AS changes FROM (
      SELECT company_id AS "companyId", revision, kind, actor, import_id AS "importId", before,
        to_char(at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS at
      FROM company_change WHERE company_id = ANY(${ids}::int[])) change`;
  return JSON.parse(row?.changes ?? "[]");
}

/** A company as it stood at a revision, from its changes, the newest first. */
export function contentAt(current: Content, changes: readonly Change[], revision: number): Content {
  const later = changes.filter((change) => change.revision > revision);
  return Object.assign({}, current, ...later.map(({ before }) => before));
}

/** Who changed what, and when. `after` is the revision that the page before ended with. */
export async function historyOf(
  prisma: PrismaClient,
  id: number,
  { after = Infinity, limit = 50 }: { after?: number; limit?: number } = {},
): Promise<History> {
  const company = await storedCompany(prisma, id);
  const changes = (await changesOf(prisma, [id])).filter(({ revision }) => revision <= company.version);
  const older = changes.filter(({ revision }) => revision < after);
  const entries = older.slice(0, limit).map(({ before, companyId, ...change }) => {
    const content = contentAt(company, changes, change.revision);
    const fields = SHOWN_FIELDS.filter((field) => field in before);
    return { ...change, fields: fields.map((field) => ({ field, before: before[field], after: content[field] })) };
  });
  return { entries, next: older.length > limit ? (entries.at(-1)?.revision ?? null) : null };
}
