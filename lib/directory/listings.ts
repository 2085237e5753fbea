import { Prisma, type PrismaClient } from "@/lib/db/generated/client";
import type { Company, Product } from "./profile";

/** The part of a company that search indexes. */
export interface Listing
  extends Pick<
    Company,
    | "id"
    | "name"
    | "formerNames"
    | "city"
    | "region"
    | "country"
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

async function readPage(prisma: PrismaClient, condition: Prisma.Sql, afterId: number): Promise<Listing[]> {
  const [row] = await prisma.$queryRaw<{ listings: string | null }[]>`
    SELECT json_agg(page)::text AS listings FROM (
      SELECT id, name, former_names AS "formerNames", city, region, country, description, advertisement,
        is_sample AS "isSample", status,
        ARRAY(
          SELECT json_build_object('code', code, 'origin', origin, 'confidence', confidence)
          FROM company_industry WHERE company_id = c.id ORDER BY position
        ) AS industries,
        ARRAY(
          SELECT json_build_object('name', name, 'description', description, 'goodsCode', goods_code)
          FROM product WHERE company_id = c.id AND role = 'sold' ORDER BY position
        ) AS products
      FROM company c WHERE id > ${afterId} AND ${condition} ORDER BY id LIMIT ${PAGE_SIZE}
    ) page`;
  return JSON.parse(row?.listings ?? "[]");
}

/**
 * Pages of listings in order of id: every published one or, given a revision, every company changed after it,
 * whatever its status. Read the directory's revision first: a write between pages then comes again in the next call.
 */
export async function* readListings(prisma: PrismaClient, sinceRevision?: number): AsyncIterable<Listing[]> {
  const condition =
    sinceRevision === undefined
      ? Prisma.sql`status = 'published'`
      : Prisma.sql`id IN (SELECT company_id FROM company_change WHERE revision > ${sinceRevision})`;
  for (let afterId = 0; ; ) {
    const page = await readPage(prisma, condition, afterId);
    const last = page.at(-1);
    if (last) yield page;
    if (!last || page.length < PAGE_SIZE) return;
    afterId = last.id;
  }
}
