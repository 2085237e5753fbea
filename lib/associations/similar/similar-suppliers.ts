import { Prisma, type PrismaClient } from "@/lib/db/generated/client";
import type { Company } from "@/lib/directory/profile";
import { companiesById } from "@/lib/directory/read-companies";
import { placeName } from "@/lib/geography/address";
import type { ListingIndex } from "@/lib/search/listing-index";
import { rounded, together } from "../association";
import { readLinks } from "../links/fading";
import { linkGround } from "../links/link-ground";
import { candidatesFor } from "./candidates";
import { likenessTo } from "./compare";

export interface SimilarSupplier {
  slug: string;
  name: string;
  placeName: string;
  /** From 0 to 1; 1 for a pinned link. */
  score: number;
  reasons: string[];
}

/** Less alike than this is no link (the threshold of Jiang 1998, B.4.5). */
const WEAKEST = 0.25;
const MOST_LINKS = 1000;
/** Of the pinned and learned links, so many are compared. */
const MOST_LINKED = 12;

/** The published companies most like this one or linked to it, the likest first. */
export async function similarSuppliers(
  prisma: PrismaClient,
  index: ListingIndex,
  company: Company,
  limit: number,
): Promise<SimilarSupplier[]> {
  const { id } = company;
  const [candidates, stored] = await Promise.all([
    candidatesFor(prisma, index, company),
    readLinks(prisma, Prisma.sql`(first_company_id = ${id} OR second_company_id = ${id})`, MOST_LINKS),
  ]);
  const links = new Map(stored.map((link) => [Number(link.first === `${id}` ? link.second : link.first), link]));
  // The index holds what the public may see: no drafts, and no samples beside real listings.
  const mayShow = (other: number): boolean =>
    index.numberOf(other) !== undefined && links.get(other)?.state !== "removed";
  const linked = [...links.keys()].filter(mayShow).slice(0, MOST_LINKED);
  const others = await companiesById(prisma, [...new Set([...linked, ...candidates.filter(mayShow)])]);
  const likeness = likenessTo(index.engine.parts, company);
  return others
    .filter(({ status }) => status === "published")
    .map((other): SimilarSupplier => {
      const { score, reasons } = likeness(other);
      const link = links.get(other.id);
      const ground = link && linkGround(link);
      return {
        slug: other.slug,
        name: other.name,
        placeName: placeName(other),
        score: rounded(together([score, ground?.strength ?? 0])),
        reasons: ground ? [ground.reason, ...reasons] : reasons,
      };
    })
    .filter(({ score, reasons }) => score >= WEAKEST && reasons.length > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}
