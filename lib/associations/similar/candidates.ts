import type { PrismaClient } from "@/lib/db/generated/client";
import type { Company } from "@/lib/directory/profile";
import type { ListingIndex } from "@/lib/search/listing-index";

/** These bound the work for one company, whatever the size of the directory. */
const OWN_INDUSTRIES = 4;
const PER_INDUSTRY = 1000;
const OWN_PRODUCTS = 8;
const PER_PRODUCT = 40;
const CANDIDATES = 20;

/** What each sign of likeness adds to a listing's claim to be compared in full. */
const CLAIM = { primary: 1, industry: 0.5, sibling: 0.2, product: 0.8, area: 0.25, city: 0.15, size: 0.05 };

/** The companies nearest in id that sell a product of the same name, once for each such product. */
async function sellersOfSame(prisma: PrismaClient, { id, products }: Company): Promise<number[]> {
  const names = products.filter(({ role }) => role === "sold").map(({ name }) => name);
  if (names.length === 0) return [];
  // The expression is that of the index `product_folded_name_idx`.
  const [{ ids }] = await prisma.$queryRaw<[{ ids: number[] }]>`
    SELECT coalesce(array_agg(seller.company_id), '{}') AS ids
    FROM unnest(${names.slice(0, OWN_PRODUCTS)}::text[]) AS own (name), LATERAL (
      (SELECT company_id, role FROM product
        WHERE lower(left(name, 60)) COLLATE "C" = lower(left(own.name, 60)) AND company_id > ${id}
        ORDER BY company_id LIMIT ${PER_PRODUCT})
      UNION
      (SELECT company_id, role FROM product
        WHERE lower(left(name, 60)) COLLATE "C" = lower(left(own.name, 60)) AND company_id < ${id}
        ORDER BY company_id DESC LIMIT ${PER_PRODUCT})
    ) seller WHERE seller.role = 'sold'`;
  return ids;
}

/** The listings of a node that came before and after one, so that in a large industry each has its turn to be shown. */
function around(listings: Int32Array, own: number, most: number): Int32Array {
  const start = Math.min(listings.indexOf(own) - most / 2, listings.length - most);
  return listings.subarray(Math.max(0, start), Math.max(0, start) + most);
}

/** The ids of the few published companies that are worth comparing with this one. */
export async function candidatesFor(prisma: PrismaClient, index: ListingIndex, company: Company): Promise<number[]> {
  const sellers = await sellersOfSame(prisma, company);
  const own = index.numberOf(company.id);
  if (own === undefined) return [];
  const claims = new Map<number, number>();
  const add = (listing: number | undefined, claim: number): void => {
    if (listing === undefined || listing === own || index.ids.at(listing) === 0) return;
    claims.set(listing, (claims.get(listing) ?? 0) + claim);
  };
  const addFiled = (code: string, claim: number, most: number): void => {
    for (const listing of around(index.filedAt(code)?.listings.view() ?? new Int32Array(), own, most))
      add(listing, claim);
  };

  for (const id of sellers) add(index.numberOf(id), CLAIM.product);
  for (const [position, { code }] of company.industries.slice(0, OWN_INDUSTRIES).entries()) {
    addFiled(code, position === 0 ? CLAIM.primary : CLAIM.industry, PER_INDUSTRY);
  }
  const { sic } = index.engine.parts.catalog;
  const group = sic.lineage(company.industries[0]?.code ?? "").find(({ level }) => level !== "industry");
  for (const { code } of claims.size < CANDIDATES ? sic.subtree(group?.code ?? "") : []) {
    addFiled(code, CLAIM.sibling, CANDIDATES);
  }

  const [areas, cities, { sizeBands }] = [index.areas.byPlace(), index.cities.byPlace(), index.particulars];
  const home = index.placeOf.at(own);
  const filingsOf = (listing: number): number => index.filingStarts.at(listing + 1) - index.filingStarts.at(listing);
  return [...claims]
    .map(([listing, claim]) => {
      const place = index.placeOf.at(listing);
      // A company that is filed everywhere shares industries with all, and is like none.
      const focus = Math.min(1, filingsOf(own) / filingsOf(listing) || 1) ** 0.25;
      const nearness =
        (areas[place] === areas[home] ? CLAIM.area : 0) +
        (cities[place] === cities[home] ? CLAIM.city : 0) +
        (sizeBands.at(listing) === sizeBands.at(own) ? CLAIM.size : 0);
      return { listing, claim: claim * focus + nearness };
    })
    .sort((a, b) => b.claim - a.claim)
    .slice(0, CANDIDATES)
    .map(({ listing }) => index.ids.at(listing));
}
