import { Prisma } from "@/lib/db/generated/client";
import { COLUMN_FIELDS, columnOf } from "./columns";
import type { Company } from "./profile";
import type { Revision } from "./revise";
import { slugChoices } from "./slug";

export interface Write extends Revision {
  identity: string;
  stored: Company | undefined;
}

export interface WriteContext {
  revision: number;
  actor: string;
  isSample: boolean;
}

export type CompanyKey = Pick<Company, "id" | "slug">;

type Transaction = Prisma.TransactionClient;
type Row = Record<string, unknown>;

const SET_COLUMNS = [...COLUMN_FIELDS.map(columnOf), "status", "confirmed_at", "updated_at"];

/** Rows travel as one JSON parameter, so that a statement's cost does not grow with thousands of placeholders. */
function recordset(table: string, rows: Row[]): Prisma.Sql {
  return Prisma.sql`json_populate_recordset(NULL::${Prisma.raw(table)}, ${JSON.stringify(rows)}::json)`;
}

async function insert(tx: Transaction, table: string, rows: Row[]): Promise<void> {
  if (rows.length > 0) await tx.$executeRaw`INSERT INTO ${Prisma.raw(table)} SELECT * FROM ${recordset(table, rows)}`;
}

async function chooseSlugs(tx: Transaction, writes: Write[], isSample: boolean): Promise<(string | undefined)[]> {
  const choices = writes.map(({ stored, content, identity }) =>
    stored ? [] : slugChoices(content, identity, isSample),
  );
  const rows = await tx.$queryRaw<{ slug: string }[]>`
    SELECT slug FROM company WHERE slug = ANY(${choices.flat()}::text[])`;
  const taken = new Set<string | undefined>(rows.map((row) => row.slug));
  return choices.map((slugs) => {
    const slug = slugs.find((choice) => !taken.has(choice));
    taken.add(slug);
    return slug;
  });
}

async function upsert(
  tx: Transaction,
  writes: Write[],
  isSample: boolean,
  now: Date,
): Promise<Map<string, CompanyKey>> {
  const slugs = await chooseSlugs(tx, writes, isSample);
  const rows = writes.map(({ stored, identity, content }, index) => ({
    ...Object.fromEntries(COLUMN_FIELDS.map((field) => [columnOf(field), content[field]])),
    id: stored?.id,
    slug: stored?.slug ?? slugs[index],
    identity,
    is_sample: isSample,
    status: content.status,
    confirmed_at: isSample ? null : now,
    updated_at: now,
  }));
  const columns = Prisma.raw(["slug", "identity", "is_sample", ...SET_COLUMNS].join(", "));
  const keys = await tx.$queryRaw<(CompanyKey & { identity: string })[]>`
    INSERT INTO company (id, ${columns})
    SELECT coalesce(id, nextval('company_id_seq')), ${columns} FROM ${recordset("company", rows)}
    ON CONFLICT (id) DO UPDATE SET ${Prisma.raw(SET_COLUMNS.map((name) => `${name} = excluded.${name}`).join(", "))}
    RETURNING id, slug, identity`;
  return new Map(keys.map(({ identity, ...key }) => [identity, key]));
}

/** Writes companies, their lists and their history in a fixed number of statements. Returns their keys by identity. */
export async function writeCompanies(
  tx: Transaction,
  writes: Write[],
  { revision, actor, isSample }: WriteContext,
): Promise<Map<string, CompanyKey>> {
  const at = new Date();
  const keys = await upsert(tx, writes, isSample, at);
  const idOf = (write: Write): number | undefined => keys.get(write.identity)?.id;

  for (const [table, field] of [
    ["company_industry", "industries"],
    ["product", "products"],
  ] as const) {
    const changed = writes.filter((write) => !write.stored || field in write.before);
    const replaced = changed.flatMap((write) => write.stored?.id ?? []);
    if (replaced.length > 0) {
      await tx.$executeRaw`DELETE FROM ${Prisma.raw(table)} WHERE company_id = ANY(${replaced}::int[])`;
    }
    const rows = changed.flatMap((write) =>
      write.content[field].map((item, position) => ({
        ...Object.fromEntries(Object.entries(item).map(([name, value]) => [columnOf(name), value])),
        company_id: idOf(write),
        position,
      })),
    );
    await insert(tx, table, rows);
  }

  const changes = writes.map((write) => {
    const kind = write.stored ? "updated" : "created";
    return { revision, company_id: idOf(write), kind, actor, before: write.before, at };
  });
  await insert(tx, "company_change", changes);
  return keys;
}
