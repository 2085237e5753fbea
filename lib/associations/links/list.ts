import { loadCatalog } from "@/lib/catalog/catalog";
import { type Link, Prisma, type PrismaClient } from "@/lib/db/generated/client";
import { rounded } from "../association";
import type { End } from "./decide";
import { fadedWeight, isAlive } from "./fading";
import { linkGround, linkStrength } from "./link-ground";

export interface NamedEnd {
  /** A SIC code or a slug. */
  key: string;
  name: string;
}

export interface ListedLink {
  subject: Link["subject"];
  first: NamedEnd;
  second: NamedEnd;
  /** `discovered` is a static association, which has no row. */
  state: Link["state"] | "discovered";
  strength: number;
  reason: string;
}

export interface LinkFilter {
  state?: Link["state"] | undefined;
  end?: End | undefined;
  limit: number;
  offset: number;
}

export interface LinkList {
  total: number;
  links: ListedLink[];
}

export function namedIndustry(code: string): NamedEnd {
  return { key: code, name: loadCatalog().sic.title(code) };
}

type Row = Pick<Link, "subject" | "first" | "second" | "state" | "reason" | "weight"> &
  Record<"firstCompany" | "secondCompany", NamedEnd | null>;

/** The stored links for an admin, the pinned first and the removed last. With an `end`, that is each link's first. */
export async function listLinks(prisma: PrismaClient, { state, end, limit, offset }: LinkFilter): Promise<LinkList> {
  const now = new Date();
  const conditions = [isAlive(now)];
  if (state) conditions.push(Prisma.sql`state::text = ${state}`);
  if (end) conditions.push(Prisma.sql`subject::text = ${end.subject} AND ${end.item} IN (first, second)`);
  const where = Prisma.join(conditions, " AND ");
  const [{ total }] = await prisma.$queryRaw<[{ total: number }]>`
    SELECT count(*)::int AS total FROM link WHERE ${where}`;
  const rows = await prisma.$queryRaw<Row[]>`
    SELECT subject::text, first, second, state::text, reason, ${fadedWeight(now)} AS weight,
      (SELECT json_build_object('key', slug, 'name', name) FROM company WHERE id = first_company_id) AS "firstCompany",
      (SELECT json_build_object('key', slug, 'name', name) FROM company WHERE id = second_company_id) AS "secondCompany"
    FROM link WHERE ${where}
    ORDER BY link.state <> 'pinned', link.state, 6 DESC, link.subject, first, second LIMIT ${limit} OFFSET ${offset}`;
  const links = rows.map((row): ListedLink => {
    const [a, b] = [row.firstCompany ?? namedIndustry(row.first), row.secondCompany ?? namedIndustry(row.second)];
    const [first, second] = end?.item === row.second ? [b, a] : [a, b];
    const reason = row.state === "removed" ? "Never shown, whatever relates the two" : linkGround(row).reason;
    return { subject: row.subject, first, second, state: row.state, strength: rounded(linkStrength(row)), reason };
  });
  return { total, links };
}
