import { Prisma, type PrismaClient } from "@/lib/db/generated/client";
import { COLUMN_FIELDS, columnOf } from "./columns";
import type { Company } from "./profile";
import { isSlug } from "./slug";

const COMPANY = Prisma.raw(`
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
  ) AS products`);

/** By identity. One statement and one JSON value, where Prisma's `include` would send a statement for each relation. */
async function companiesWhere(prisma: PrismaClient, condition: Prisma.Sql): Promise<Map<string, Company>> {
  const [row] = await prisma.$queryRaw<{ companies: string | null }[]>`
    SELECT json_agg(found)::text AS companies
    FROM (SELECT c.identity, ${COMPANY} FROM company c WHERE ${condition}) found`;
  const found: (Company & { identity: string })[] = JSON.parse(row?.companies ?? "[]");
  return new Map(found.map(({ identity, ...company }) => [identity, company]));
}

/** In the order of `ids`, whatever their status. An unknown id is left out. */
export async function companiesById(prisma: PrismaClient, ids: readonly number[]): Promise<Company[]> {
  if (ids.length === 0) return [];
  const companies = await companiesWhere(prisma, Prisma.sql`c.id = ANY(${ids}::int[])`);
  const byId = new Map([...companies.values()].map((company) => [company.id, company]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** The companies that the public may see under these slugs, in their order. */
export async function companiesBySlug(prisma: PrismaClient, slugs: readonly string[]): Promise<Company[]> {
  const found = await companiesWhere(
    prisma,
    Prisma.sql`c.slug = ANY(${slugs.filter(isSlug)}::text[]) AND c.status = 'published'
      AND NOT (c.is_sample AND (SELECT has_real_listings FROM directory_state))`,
  );
  const bySlug = new Map([...found.values()].map((company) => [company.slug, company]));
  return slugs.flatMap((slug) => bySlug.get(slug) ?? []);
}

export async function companyBySlug(prisma: PrismaClient, slug: string): Promise<Company | undefined> {
  return (await companiesBySlug(prisma, [slug]))[0];
}

export function companiesByIdentity(
  prisma: PrismaClient,
  identities: readonly string[],
): Promise<Map<string, Company>> {
  return companiesWhere(prisma, Prisma.sql`c.identity = ANY(${identities}::text[])`);
}
