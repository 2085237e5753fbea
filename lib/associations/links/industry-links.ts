import { Prisma, type PrismaClient } from "@/lib/db/generated/client";
import { readLinks, type StoredLink } from "./fading";

/** By SIC code, and then by the code at the link's other end. */
type IndustryLinks = Map<string, Map<string, StoredLink>>;

/** So soon another process's change shows here. */
const FRESH_MS = 1000;
/** The weakest learned links are left out beyond this. */
const MOST_LINKS = 5000;

const held = new WeakMap<PrismaClient, { readAt: number; links: Promise<IndustryLinks> }>();

async function read(prisma: PrismaClient): Promise<IndustryLinks> {
  const links: IndustryLinks = new Map();
  for (const link of await readLinks(prisma, Prisma.sql`subject = 'industry'`, MOST_LINKS)) {
    links.getOrInsert(link.first, new Map()).set(link.second, link);
    links.getOrInsert(link.second, new Map()).set(link.first, link);
  }
  return links;
}

/** Asks the database at most once a second. */
export function industryLinks(prisma: PrismaClient): Promise<IndustryLinks> {
  const last = held.get(prisma);
  if (last && performance.now() - last.readAt < FRESH_MS) return last.links;
  const links = read(prisma);
  held.set(prisma, { readAt: performance.now(), links });
  return links;
}

/** After a write, so that the writer sees it at once. */
export function forgetIndustryLinks(prisma: PrismaClient): void {
  held.delete(prisma);
}
