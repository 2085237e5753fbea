import { Prisma } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { COLUMN_FIELDS, columnOf } from "./columns";
import type { Content } from "./content";
import type { Company } from "./profile";
import { isSlug } from "./slug";

/** A company with all that a write needs to know. */
export interface StoredCompany extends Company, Content {
  identity: string;
  /** The revision of its last change. */
  version: number;
  mergedIntoId: number | null;
}

/** A client or a transaction. */
type Reader = Prisma.TransactionClient;

const COMPANY = `
  c.id, c.slug, c.status, c.is_sample AS "isSample",
  ${COLUMN_FIELDS.map((field) => `c.${columnOf(field)} AS "${field}"`).join(", ")},
  to_char(c.confirmed_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS "confirmedAt",
  ARRAY(
    SELECT json_build_object('code', code, 'origin', origin, 'confidence', confidence)
    FROM company_industry WHERE company_id = c.id ORDER BY position
  ) AS industries,
  ARRAY(
    SELECT json_build_object(
      'name', name, 'description', description, 'goodsCode', goods_code, 'attributes', attributes, 'role', role)
    FROM product WHERE company_id = c.id ORDER BY position
  ) AS products`;

const STORED_COMPANY = `${COMPANY},
  c.identity, c.corrected_fields AS "correctedFields", c.is_gathered AS "isGathered",
  (SELECT coalesce(max(revision + 0), 0) FROM company_change WHERE company_id = c.id) AS version,
  (SELECT into_id FROM company_merge WHERE company_id = c.id) AS "mergedIntoId"`;

/** One statement and one JSON value, where Prisma's `include` would send a statement for each relation. */
async function companiesWhere<T>(reader: Reader, columns: string, condition: Prisma.Sql): Promise<T[]> {
  const [row] = await reader.$queryRaw<{ companies: string | null }[]>`
    SELECT json_agg(found)::text AS companies
    FROM (SELECT ${Prisma.raw(columns)} FROM company c WHERE ${condition}) found`;
  return JSON.parse(row?.companies ?? "[]");
}

async function byId<T extends Company>(reader: Reader, columns: string, ids: readonly number[]): Promise<T[]> {
  if (ids.length === 0) return [];
  // The subquery keeps the planner on the primary key, and from compiling the statement, however long the list is.
  const companies = await companiesWhere<T>(
    reader,
    columns,
    Prisma.sql`c.id = ANY(ARRAY(SELECT unnest(${ids}::bigint[])))`,
  );
  const found = new Map(companies.map((company) => [company.id, company]));
  return ids.flatMap((id) => found.get(id) ?? []);
}

/** In the order of `ids`, whatever their status. An unknown id is left out. */
export function companiesById(reader: Reader, ids: readonly number[]): Promise<Company[]> {
  return byId(reader, COMPANY, ids);
}

/** Each once, in the order of `ids`. An unknown id is left out. */
export function storedCompanies(reader: Reader, ids: Iterable<number>): Promise<StoredCompany[]> {
  return byId(reader, STORED_COMPANY, [...new Set(ids)]);
}

export async function storedCompany(reader: Reader, id: number): Promise<StoredCompany> {
  const [company] = await storedCompanies(reader, [id]);
  if (company && company.status !== "discarded") return company;
  throw new EidError("not_found", `There is no company ${id}. Look for it in the list of companies.`);
}

/** The companies that the public may see under these slugs, in their order. */
export async function companiesBySlug(reader: Reader, slugs: readonly string[]): Promise<Company[]> {
  const found = await companiesWhere<Company>(
    reader,
    COMPANY,
    Prisma.sql`c.slug = ANY(${slugs.filter(isSlug)}::text[]) AND c.status::text = 'published'
      AND NOT (c.is_sample AND (SELECT has_real_listings FROM directory_state))`,
  );
  const bySlug = new Map(found.map((company) => [company.slug, company]));
  return slugs.flatMap((slug) => bySlug.get(slug) ?? []);
}

export async function companyBySlug(reader: Reader, slug: string): Promise<Company | undefined> {
  return (await companiesBySlug(reader, [slug]))[0];
}
