import type { Database } from "@/lib/db/database";
import type { LiveIndex } from "@/lib/search/live-index";
import type { Association } from "./association";

export interface RelatedIndustries {
  /** Any SIC node's related nodes, strongest first; none is above or below it. Siblings may be among them. */
  of(code: string): Association[];
}

const MOST = 12;

/** Call it for each request: it answers from memory, and waits only to read links that have changed. */
export async function relatedIndustries({ live }: { database: Database; live: LiveIndex }): Promise<RelatedIndustries> {
  const { sic } = live.index.engine.parts.catalog;
  return {
    of(code): Association[] {
      const own = new Set(sic.industry(code)?.terms);
      return sic.industries
        .map((other) => ({ code: other.code, shared: other.terms.filter((term) => own.has(term)) }))
        .filter((other) => other.code !== code && other.shared.length > 0)
        .sort((a, b) => b.shared.length - a.shared.length)
        .slice(0, MOST)
        .map(({ code, shared }) => ({
          code,
          kind: "similar-headings",
          strength: shared.length / (shared.length + 3),
          reason: `Also covers ${shared.slice(0, 3).join(", ")}`,
          further: [],
        }));
    },
  };
}
