import { Prisma, type PrismaClient } from "@/lib/db/generated/client";
import type { Filing } from "@/lib/matching/filing";
import type { Company, Product } from "./profile";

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
  > {
  /** What it sells. */
  products: Pick<Product, "name" | "description" | "goodsCode">[];
}

const PAGE_SIZE = 5000;

type Owned<T> = T & { companyId: number };

interface Page {
  companies: Omit<Listing, "industries" | "products">[];
  industries: Owned<Filing>[];
  products: Owned<Listing["products"][number]>[];
}

/** Three flat lists, joined here: on the embedded database a subquery for each company takes far longer. */
async function readPage(prisma: PrismaClient, condition: Prisma.Sql): Promise<Listing[]> {
  const [page] = await prisma.$queryRaw<Record<keyof Page, string>[]>`
    WITH page AS (
      SELECT id, slug, name, former_names AS "formerNames", city, region, country, latitude, longitude, description, advertisement,
        is_sample AS "isSample", status
      FROM company WHERE ${condition} ORDER BY id LIMIT ${PAGE_SIZE}
    ), filed AS (
      SELECT company_id AS "companyId", code, origin, confidence FROM company_industry
      WHERE company_id = ANY(ARRAY(SELECT id FROM page)) ORDER BY company_id, position
    ), sold AS (
      SELECT company_id AS "companyId", name, description, goods_code AS "goodsCode" FROM product
      WHERE company_id = ANY(ARRAY(SELECT id FROM page)) AND role = 'sold' ORDER BY company_id, position
    )
    SELECT array_to_json(ARRAY(SELECT page FROM page))::text AS companies,
      array_to_json(ARRAY(SELECT filed FROM filed))::text AS industries,
      array_to_json(ARRAY(SELECT sold FROM sold))::text AS products`;
  const list = <K extends keyof Page>(key: K): Page[K] => JSON.parse(page?.[key] ?? "[]");

  const listings = new Map<number, Listing>();
  for (const company of list("companies"))
    listings.set(company.id, Object.assign(company, { industries: [], products: [] }));
  for (const { companyId, code, origin, confidence } of list("industries")) {
    listings.get(companyId)?.industries.push({ code, origin, confidence });
  }
  for (const { companyId, ...product } of list("products")) listings.get(companyId)?.products.push(product);
  return [...listings.values()];
}

/**
 * Pages of listings in order of id: every published one or, given a revision, every company changed after it,
 * whatever its status. Read the directory's revision first: a write between pages then comes again in the next call.
 */
export async function* readListings(prisma: PrismaClient, sinceRevision?: number): AsyncIterable<Listing[]> {
  const isWhole = sinceRevision === undefined;
  const changed = isWhole
    ? Prisma.empty
    : Prisma.sql`AND id IN (SELECT company_id FROM company_change WHERE revision > ${sinceRevision})`;
  for (let afterId = 0; ; ) {
    const page = await readPage(prisma, Prisma.sql`id > ${afterId} ${changed}`);
    // Not in SQL: with no statistics the planner takes a status for rare, and scans the whole table for every page.
    const wanted = isWhole ? page.filter(({ status }) => status === "published") : page;
    if (wanted.length > 0) yield wanted;
    const last = page[PAGE_SIZE - 1];
    if (!last) return;
    afterId = last.id;
  }
}
