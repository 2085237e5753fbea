import type { SicTree } from "@/lib/catalog/sic-tree";
import type { Filing } from "./filing";

/** Even a NAICS code with one counterpart is a step removed from a SIC code that was given. */
const MOST_CONFIDENCE = 0.9;
/** An industry with this share is supported; nothing is, unless the likeliest reaches `DECIDED`. */
const SUPPORTED = 0.2;
const DECIDED = 0.35;
/** The common ancestor is that of the likeliest industries that hold this share between them. */
const BULK = 0.8;
/** Added to the support that the company's words give an industry, so that silence rules none out. */
const BENEFIT_OF_DOUBT = 0.005;

type Share = [code: string, share: number];

function total(shares: readonly Share[]): number {
  return shares.reduce((sum, [, share]) => sum + share, 0);
}

function atAncestor(sic: SicTree, ranked: readonly Share[]): Filing[] {
  const divisionOf = (code: string): string | undefined => sic.lineage(code).at(-1)?.code;
  const byDivision = new Map<string | undefined, Share[]>();
  for (const share of ranked)
    byDivision.set(divisionOf(share[0]), [...(byDivision.get(divisionOf(share[0])) ?? []), share]);
  const [inDivision = []] = [...byDivision.values()].sort((a, b) => total(b) - total(a));
  const bulk: Share[] = [];
  for (const share of inDivision) if (total(bulk) < BULK * total(inDivision)) bulk.push(share);
  const ancestor = sic.commonAncestor(bulk.map(([code]) => code));
  return ancestor
    ? [{ code: ancestor.code, origin: "crosswalk", confidence: (MOST_CONFIDENCE * total(bulk)) / 2 }]
    : [];
}

/**
 * Files one NAICS code. Its SIC industries' shares are weighed by what the company's own words say of each; those that
 * stand out are kept, and where none does the company goes to their common ancestor.
 */
export function fileNaics(
  sic: SicTree,
  shares: ReadonlyMap<string, number>,
  supportOf: (code: string) => number,
): Filing[] {
  const weighed = [...shares].map(
    ([code, share]): Share => [code, shares.size > 1 ? share * (supportOf(code) ** 2 + BENEFIT_OF_DOUBT) : 1],
  );
  const sum = total(weighed);
  const ranked = weighed.map(([code, weight]): Share => [code, weight / sum]).sort((a, b) => b[1] - a[1]);
  if ((ranked[0]?.[1] ?? 0) < DECIDED) return atAncestor(sic, ranked);
  return ranked
    .filter(([, share]) => share >= SUPPORTED)
    .map(([code, share]) => ({ code, origin: "crosswalk", confidence: MOST_CONFIDENCE * share }));
}
