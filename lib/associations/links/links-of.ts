import type { Database } from "@/lib/db/database";
import { companiesById } from "@/lib/directory/read-companies";
import type { LiveIndex } from "@/lib/search/live-index";
import { relatedIndustries } from "../related-industries";
import { similarSuppliers } from "../similar/similar-suppliers";
import type { End } from "./decide";
import { type ListedLink, listLinks, namedIndustry } from "./list";

interface Context {
  database: Database;
  live: LiveIndex;
}

const MOST_STORED = 1000;
const MOST_SIMILAR = 12;

async function shownBeside(context: Context, { subject, item }: End): Promise<ListedLink[]> {
  const kind = { subject, state: "discovered" } as const;
  if (subject === "industry") {
    const first = namedIndustry(item);
    return (await relatedIndustries(context))
      .of(item)
      .map(({ code, strength, reason }) => ({ ...kind, first, second: namedIndustry(code), strength, reason }));
  }
  const { prisma } = context.database;
  const [company] = await companiesById(prisma, [Number(item)]);
  if (!company) return [];
  const similar = await similarSuppliers(prisma, context.live.index, company, MOST_SIMILAR);
  return similar.map(({ slug, name, score, reasons }) => ({
    ...kind,
    first: { key: company.slug, name: company.name },
    second: { key: slug, name },
    strength: score,
    reason: reasons.join(". "),
  }));
}

/** For an admin: all that visitors see beside one node or company, and then its stored links that they do not. */
export async function linksOf(context: Context, end: End): Promise<ListedLink[]> {
  const { links: stored } = await listLinks(context.database.prisma, { end, limit: MOST_STORED, offset: 0 });
  const unshown = new Map(stored.map((link) => [link.second.key, link]));
  const shown = (await shownBeside(context, end)).map((link) => {
    const state = unshown.get(link.second.key)?.state ?? link.state;
    unshown.delete(link.second.key);
    return { ...link, state };
  });
  return [...shown, ...unshown.values()];
}
