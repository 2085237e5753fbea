import { Prisma, type PrismaClient } from "@/lib/db/generated/client";
import type { Filing } from "@/lib/matching/filing";
import type { Company, Product } from "./profile";

/** What a buyer's constraints ask about. Most companies state none of it. */
type Particulars = Pick<
  Company,
  "businessTypes" | "certifications" | "employeesMin" | "employeesMax" | "annualSales" | "currency" | "yearFounded"
>;

/** The part of a company that search indexes. */
export interface Listing
  extends Pick<
      Company,
      | "id"
      | "slug"
      | "name"
      | "formerNames"
      | "city"
      | "region"
      | "country"
      | "latitude"
      | "longitude"
      | "description"
      | "advertisement"
      | "industries"
      | "isSample"
      | "status"
    >,
    Partial<Particulars> {
  products: Product[];
}

const PAGE_SIZE = 2000;
/** A running server reads these, and parses each page without a pause. */
const CHANGES_A_PAGE = 200;
const MOST_INT = 2 ** 31 - 1;

type Owned<T> = T & { companyId: number };

interface Page {
  companies: Omit<Listing, "industries" | "products">[];
  particulars: Owned<Particulars>[];
  industries: Owned<Filing>[];
  products: Owned<Product>[];
}

/** Flat lists, joined here: on the embedded database a subquery for each company takes far longer. */
async function readPage(prisma: PrismaClient, condition: Prisma.Sql): Promise<Listing[]> {
  const [page] = await prisma.$queryRaw<Record<keyof Page, string>[]>`
    WITH page AS (
      SELECT id, slug, name, former_names AS "formerNames", city, region, country, latitude, longitude, description, advertisement,
        is_sample AS "isSample", status
      FROM company WHERE ${condition} ORDER BY id LIMIT ${PAGE_SIZE}
    ), stated AS (
      SELECT id AS "companyId", business_types AS "businessTypes", certifications, employees_min AS "employeesMin",
        employees_max AS "employeesMax", annual_sales AS "annualSales", currency, year_founded AS "yearFounded"
      FROM company WHERE id = ANY(ARRAY(SELECT id FROM page))
        AND (num_nonnulls(employees_min, employees_max, annual_sales, year_founded, business_types[1], certifications[1]) > 0)
    ), filed AS (
      SELECT company_id AS "companyId", code, origin, confidence FROM company_industry
      WHERE company_id = ANY(ARRAY(SELECT id FROM page)) ORDER BY company_id, position
    ), listed AS (
      SELECT company_id AS "companyId", name, description, goods_code AS "goodsCode", attributes, role FROM product
      WHERE company_id = ANY(ARRAY(SELECT id FROM page)) ORDER BY company_id, position
    )
    SELECT array_to_json(ARRAY(SELECT page FROM page))::text AS companies,
      array_to_json(ARRAY(SELECT stated FROM stated))::text AS particulars,
      array_to_json(ARRAY(SELECT filed FROM filed))::text AS industries,
      array_to_json(ARRAY(SELECT listed FROM listed))::text AS products`;
  const list = <K extends keyof Page>(key: K): Page[K] => JSON.parse(page?.[key] ?? "[]");

  const listings = new Map<number, Listing>();
  for (const company of list("companies"))
    listings.set(company.id, Object.assign(company, { industries: [], products: [] }));
  for (const { companyId, ...stated } of list("particulars")) Object.assign(listings.get(companyId) ?? {}, stated);
  for (const { companyId, code, origin, confidence } of list("industries")) {
    listings.get(companyId)?.industries.push({ code, origin, confidence });
  }
  for (const { companyId, ...product } of list("products")) listings.get(companyId)?.products.push(product);
  return [...listings.values()];
}

async function* readPublished(prisma: PrismaClient): AsyncIterable<Listing[]> {
  for (let afterId = 0; ;) {
    const page = await readPage(prisma, Prisma.sql`id > ${afterId}`);
    // Not in SQL: with no statistics the planner takes a status for rare, and scans the whole table for every page.
    yield page.filter(({ status }) => status === "published");
    const last = page[PAGE_SIZE - 1];
    if (!last) return;
    afterId = last.id;
  }
}

async function* readChanged(prisma: PrismaClient, since: number, until: number): AsyncIterable<Listing[]> {
  for (let after = { revision: since, id: MOST_INT }; ;) {
    const changes = await prisma.$queryRaw<(typeof after)[]>`
      SELECT revision, company_id AS id FROM company_change
      WHERE (revision, company_id) > (${after.revision}::int, ${after.id}::int)
      ORDER BY revision, company_id LIMIT ${CHANGES_A_PAGE}`;
    const ids = changes.flatMap(({ revision, id }) => (revision <= until ? id : []));
    if (ids.length > 0) yield readPage(prisma, Prisma.sql`id = ANY(${ids}::int[])`);
    const last = changes[CHANGES_A_PAGE - 1];
    if (!last || last.revision > until) return;
    after = last;
  }
}

/**
 * Pages of listings: every published one or, given revisions, every company changed after the one and up to the other,
 * whatever its status. Read the directory's revision first: a write between pages then comes again in the next call.
 */
export function readListings(prisma: PrismaClient, since?: number, until = MOST_INT): AsyncIterable<Listing[]> {
  return since === undefined ? readPublished(prisma) : readChanged(prisma, since, until);
}

/**
 * Tells one history from another: the last change up to a revision, with its time. It differs for another directory,
 * and after a restore that took that change away.
 */
export async function historyMark(prisma: PrismaClient, revision: number): Promise<string> {
  const last = await prisma.$queryRaw`
    SELECT revision, company_id, at FROM company_change WHERE revision <= ${revision}
    ORDER BY revision DESC, company_id DESC LIMIT 1`;
  return JSON.stringify(last);
}
