import { Prisma } from "@/lib/db/generated/client";
import type { ChangeKind } from "@/lib/db/generated/enums";
import { COLUMN_FIELDS, columnOf } from "./columns";
import { type Content, earlierValues } from "./content";
import type { Keys } from "./duplicates/keys";
import { identityOf } from "./identity";
import type { Transaction } from "./lock";
import { lookupColumns } from "./lookup-columns";
import type { StoredCompany } from "./read-companies";
import { renewDoubts } from "./review/renew-doubts";
import { insertRows, type Row, updateRows } from "./rows";

export interface Write extends Pick<StoredCompany, "id" | "slug" | "identity" | "isSample"> {
  kind: ChangeKind;
  content: Content;
  /** The earlier value of each field that changes. Empty for a new company. */
  before: Partial<Content>;
  unknownCodes: readonly string[];
  confirmedAt: string | null;
  /** Where they are known already. */
  keys?: Keys;
}

export interface Author {
  /** Who made the change, for the history. */
  actor: string;
  importId?: number;
}

const COLUMNS = COLUMN_FIELDS.map((field) => [columnOf(field), field] as const);

/** An object that gains dozens of keys one by one is slow to fill and to write out. */
const BLANK_ROW: Row = Object.fromEntries(COLUMNS.map(([column]) => [column, undefined]));

export function rewrite(
  stored: StoredCompany,
  kind: ChangeKind,
  content: Content,
  unknownCodes: readonly string[] = [],
): Write {
  const { id, slug, identity, isSample } = stored;
  const isConfirmed = !isSample && (kind === "updated" || kind === "edited");
  const confirmedAt = isConfirmed ? new Date().toISOString() : stored.confirmedAt;
  return {
    id,
    slug,
    identity,
    isSample,
    kind,
    content,
    before: earlierValues(stored, content),
    unknownCodes,
    confirmedAt,
  };
}

function changesAnything({ kind, before }: Write): boolean {
  return kind === "created" || Object.keys(before).length > 0;
}

export async function newIds(tx: Transaction, count: number): Promise<number[]> {
  if (count === 0) return [];
  const [row] = await tx.$queryRaw<{ ids: string }[]>`
    SELECT json_agg(nextval('company_id_seq'))::text AS ids FROM generate_series(1, ${count}::int)`;
  return JSON.parse(row?.ids ?? "[]");
}

function companyRow({ id, slug, identity, isSample, content, confirmedAt, keys }: Write, at: string): Row {
  // A discarded company gives up its slug and identity, so that it can come in afresh.
  const isDiscarded = content.status === "discarded";
  const row: Row = Object.assign({ ...BLANK_ROW }, lookupColumns(content, isSample, keys), {
    id,
    slug: isDiscarded ? `~${id}` : slug,
    identity: isDiscarded ? `~${id}` : identity,
    is_sample: isSample,
    status: content.status,
    corrected_fields: content.correctedFields,
    is_gathered: content.isGathered,
    confirmed_at: confirmedAt,
    updated_at: at,
  });
  for (const [column, field] of COLUMNS) row[column] = content[field] ?? undefined;
  return row;
}

async function writeList(
  tx: Transaction,
  table: string,
  writes: Write[],
  rowsOf: (write: Write) => Row[],
): Promise<void> {
  const replaced = writes.filter(({ kind }) => kind !== "created").map(({ id }) => id);
  if (replaced.length > 0) {
    await tx.$executeRaw`DELETE FROM ${Prisma.raw(table)} WHERE company_id = ANY(${replaced}::int[])`;
  }
  await insertRows(tx, table, writes.flatMap(rowsOf));
}

function industryRows({ id, content }: Write): Row[] {
  return content.industries.map(({ code, origin, confidence }, position) => ({
    company_id: id,
    position,
    code,
    origin,
    confidence,
  }));
}

function productRows({ id, content }: Write): Row[] {
  return content.products.map(({ name, description, goodsCode, attributes, role }, position) => ({
    company_id: id,
    position,
    name,
    description: description ?? undefined,
    goods_code: goodsCode ?? undefined,
    attributes,
    role,
  }));
}

/** A name and address that were taken back, like all those of a discarded company, no longer lead to it. */
async function dropAliases(tx: Transaction, writes: Write[]): Promise<void> {
  const discarded = writes.filter(({ content }) => content.status === "discarded").map(({ id }) => id);
  if (discarded.length > 0) await tx.$executeRaw`DELETE FROM company_alias WHERE company_id = ANY(${discarded}::int[])`;
  const withdrawn = writes.flatMap(({ id, kind, isSample, content, before }) => {
    if (kind !== "undone" && kind !== "reverted") return [];
    const identity = identityOf({ ...content, ...before }, isSample);
    return identity === identityOf(content, isSample) ? [] : { identity, companyId: id };
  });
  if (withdrawn.length > 0) await tx.companyAlias.deleteMany({ where: { OR: withdrawn } });
}

/**
 * Writes companies, their lists, their history and their doubts as one revision, in a fixed number of statements.
 * Every change to a company goes through here, inside `withWriteLock`. One that changes nothing is left out.
 */
export async function writeCompanies(tx: Transaction, planned: Write[], { actor, importId }: Author): Promise<void> {
  const writes = planned.filter(changesAnything);
  if (writes.length === 0) return;
  const isReal = writes.some(({ isSample, content }) => !isSample && content.status === "published");
  const { revision } = await tx.directoryState.update({
    where: { id: 1 },
    data: { revision: { increment: 1 }, ...(isReal ? { hasRealListings: true } : {}) },
  });
  const at = new Date().toISOString();
  const rows = (isNew: boolean): Row[] =>
    writes.filter(({ kind }) => (kind === "created") === isNew).map((write) => companyRow(write, at));
  await insertRows(tx, "company", rows(true));
  await updateRows(tx, "company", rows(false));

  const changing = (field: keyof Content): Write[] =>
    writes.filter(({ kind, before }) => kind === "created" || field in before);
  await writeList(tx, "company_industry", changing("industries"), industryRows);
  await writeList(tx, "product", changing("products"), productRows);

  const changes = writes.map(({ id, kind, before }) => ({
    revision,
    company_id: id,
    kind,
    actor,
    before,
    at,
    import_id: importId ?? null,
  }));
  await insertRows(tx, "company_change", changes);
  await renewDoubts(tx, writes);

  await dropAliases(tx, writes);
}
