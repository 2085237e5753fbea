import { Prisma } from "@/lib/db/generated/client";
import type { Transaction } from "../lock";
import { type StoredCompany, storedCompanies } from "../read-companies";
import { CROWD, columnOfKey, KEY_COLUMNS } from "./keys";
import type { Probe } from "./probe";

/** What the database holds that bears on some profiles. */
export interface Surroundings {
  companies: StoredCompany[];
  identities: Map<string, number>;
  slugs: Map<string, number>;
  /** The keys that too many companies hold. */
  crowded: Set<number>;
}

interface Sought {
  identities: string[];
  slugs: string[];
  /** For each of `KEY_COLUMNS`. */
  keys: number[][];
}

interface Found {
  identities: [string, number][];
  slugs: [string, number][];
  holders: [key: number, ids: number[]][];
}

function soughtBy(probes: readonly Probe[], crowded?: ReadonlySet<number>): Sought {
  const sought: Sought = { identities: [], slugs: [], keys: KEY_COLUMNS.map(() => []) };
  const keys = new Set<number>();
  for (const probe of probes) {
    sought.identities.push(probe.identity);
    if (probe.siteIdentity) sought.identities.push(probe.siteIdentity);
    sought.slugs.push(...probe.slugs.slice(0, -1));
    for (const key of probe.sought) keys.add(key);
  }
  for (const key of keys) if (!crowded?.has(key)) sought.keys[columnOfKey(key)]?.push(key);
  return sought;
}

/** Hashes and slugs need no quoting, and one text is far quicker to send than a list. */
function list(values: readonly (string | number)[], type: "text" | "int"): Prisma.Sql {
  return Prisma.sql`string_to_array(${values.join()}, ',')::${Prisma.raw(type)}[]`;
}

/** A bounded probe of an index for each value, whatever the planner believes of a table that is growing fast. */
function holdersOf(values: Prisma.Sql, table: string, column: string, limit: number, id = "id"): Prisma.Sql {
  const from = Prisma.raw(
    `SELECT ${id} AS id FROM ${table} WHERE ${column} = sought ORDER BY ${column} LIMIT ${limit}`,
  );
  // The subquery hides how long the list is: from a few thousand the planner would stop to compile the statement.
  return Prisma.sql`SELECT sought, id FROM unnest((SELECT ${values})) sought, LATERAL (${from}) holder`;
}

async function find(reader: Transaction, { identities, slugs, keys }: Sought): Promise<Found> {
  const holders = KEY_COLUMNS.map((column, at) => holdersOf(list(keys[at] ?? [], "int"), "company", column, CROWD + 1));
  const [row] = await reader.$queryRaw<{ found: string }[]>`
    SELECT json_build_object(
      'identities', ARRAY(SELECT json_build_array(sought, id) FROM (
        ${holdersOf(list(identities, "text"), "company_alias", "identity", 1, "company_id")}
        UNION ALL ${holdersOf(list(identities, "text"), "company", "identity", 1)}) held),
      'slugs', ARRAY(SELECT json_build_array(sought, id) FROM (${holdersOf(list(slugs, "text"), "company", "slug", 1)}) held),
      'holders', ARRAY(
        SELECT json_build_array(sought, array_agg(id)) FROM (${Prisma.join(holders, " UNION ALL ")}) held GROUP BY sought)
    )::text AS found`;
  return JSON.parse(row?.found ?? "{}");
}

/** With the companies that they were merged into, and so on. */
async function withSurvivors(reader: Transaction, ids: Set<number>): Promise<StoredCompany[]> {
  const companies: StoredCompany[] = [];
  for (let next = [...ids]; next.length > 0;) {
    const read = await storedCompanies(reader, next);
    companies.push(...read);
    next = read.flatMap(({ mergedIntoId }) => (mergedIntoId === null || ids.has(mergedIntoId) ? [] : mergedIntoId));
    for (const id of next) ids.add(id);
  }
  return companies;
}

export async function lookUp(reader: Transaction, probes: readonly Probe[]): Promise<Surroundings> {
  const found = await find(reader, soughtBy(probes));
  const [identities, slugs] = [new Map(found.identities), new Map(found.slugs)];
  const crowded = new Set(found.holders.filter(([, ids]) => ids.length > CROWD).map(([key]) => key));
  const ids = new Set([
    ...identities.values(),
    ...probes.flatMap(({ slug }) => slugs.get(slug ?? "") ?? []),
    ...found.holders.flatMap(([key, holders]) => (crowded.has(key) ? [] : holders)),
  ]);
  return { companies: await withSurvivors(reader, ids), identities, slugs, crowded };
}

/** Whether a write after `revision` may have changed what `lookUp` gave. */
export async function isOutdated(
  tx: Transaction,
  probes: readonly Probe[],
  { companies, crowded }: Surroundings,
  revision: number,
): Promise<boolean> {
  const { identities, slugs, keys } = soughtBy(probes, crowded);
  const sharesKey = KEY_COLUMNS.map(
    (column, at) => Prisma.sql`${Prisma.raw(column)} = ANY(${list(keys[at] ?? [], "int")})`,
  );
  const rows = await tx.$queryRaw<unknown[]>`
    SELECT 1 FROM company_change, LATERAL (SELECT * FROM company WHERE id = company_id LIMIT 1) changed
    WHERE revision > ${revision} AND (
      id = ANY(${list(
        companies.map(({ id }) => id),
        "int",
      )}) OR identity = ANY(${list(identities, "text")})
      OR slug = ANY(${list(slugs, "text")}) OR ${Prisma.join(sharesKey, " OR ")})
    LIMIT 1`;
  return rows.length > 0;
}
