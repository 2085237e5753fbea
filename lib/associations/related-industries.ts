import type { Database } from "@/lib/db/database";
import type { LiveIndex } from "@/lib/search/live-index";
import type { Association } from "./association";
import { industryLinks } from "./links/industry-links";
import { linkGround } from "./links/link-ground";
import { rankGrounds } from "./rank";
import { catalogGrounds } from "./static/catalog-grounds";
import { heldTogetherGrounds } from "./static/held-together";

export interface RelatedIndustries {
  /** Any SIC node's related nodes, strongest first; none is above or below it. Siblings may be among them. */
  of(code: string): Association[];
}

const MOST = 12;
/** Visitors cannot crowd out all that the catalogue says. */
const MOST_LEARNED = 4;

/** Call it for each request: it answers from memory, and reads the stored links again when they are a second old. */
export async function relatedIndustries(context: { database: Database; live: LiveIndex }): Promise<RelatedIndustries> {
  const stored = await industryLinks(context.database.prisma);
  const { index } = context.live;
  const { sic } = index.engine.parts.catalog;
  return {
    of(code): Association[] {
      if (!sic.node(code)) return [];
      const links = [...(stored.get(code) ?? [])];
      const inState = (state: string): typeof links => links.filter(([, link]) => link.state === state);
      const linked = [...inState("pinned"), ...inState("learned").slice(0, MOST_LEARNED)];
      const grounds = [
        ...catalogGrounds(index.engine, code),
        ...heldTogetherGrounds(index, code),
        ...linked.map(([other, link]) => ({ code: other, ...linkGround(link) })),
      ];
      const [shown, removed] = [new Map(linked), new Map(inState("removed"))];
      let room = MOST - shown.size;
      // A stored link keeps its place, however many static associations are stronger.
      return rankGrounds(sic, code, grounds).filter(
        (other) => shown.has(other.code) || (!removed.has(other.code) && room-- > 0),
      );
    },
  };
}
