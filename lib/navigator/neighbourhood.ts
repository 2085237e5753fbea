import type { RelatedIndustries } from "@/lib/associations/related-industries";
import type { ListingIndex } from "@/lib/search/listing-index";
import type { Comparison, CountedTree, Neighbourhood, RelatedNeighbour } from "./answers";
import { childrenOf, outlineOf, parentOf, ROOT, requireNode, siblingsOf, titleOf } from "./branches";
import { type Census, censusOf } from "./census";

export function relatedNeighbours(census: Census, related: RelatedIndustries, code: string): RelatedNeighbour[] {
  if (code === ROOT) return [];
  return related.of(code).map(({ code, kind, strength, reason }) => ({
    ...census.neighbour(code),
    kind,
    strength: Number(strength.toFixed(3)),
    reason,
  }));
}

/** A node with its broader, narrower and related terms (Jiang 1998, B.4.5). */
export function neighbourhoodOf(
  index: ListingIndex,
  related: RelatedIndustries,
  asked: string,
  location: string,
): Neighbourhood {
  const { sic } = index.engine.parts.catalog;
  const { code, level, parent } = requireNode(sic, asked);
  const census = censusOf(index, location);
  return {
    ...census.neighbour(code),
    level,
    broader: parent ? census.neighbour(parent) : null,
    narrower: childrenOf(sic, code).map(census.neighbour),
    related: relatedNeighbours(census, related, code),
    siblings: siblingsOf(sic, code).map(census.neighbour),
    place: census.place,
  };
}

export function countedTree(index: ListingIndex, location: string): CountedTree {
  const { sic } = index.engine.parts.catalog;
  const { countAt, place, presence } = censusOf(index, location);
  return {
    companyCount: countAt(ROOT),
    place,
    nodes: outlineOf(sic, ROOT).map((code) => ({
      code,
      title: sic.title(code),
      parent: parentOf(sic, code),
      ...presence(code),
    })),
  };
}

/** How concentrated each of two places is in a node, and in those directly under it. */
export function comparePlaces(index: ListingIndex, code: string, first: string, second: string): Comparison {
  const { sic } = index.engine.parts.catalog;
  const [a, b] = [censusOf(index, first), censusOf(index, second)];
  return {
    a: a.place,
    b: b.place,
    rows: [code, ...childrenOf(sic, code)].map((row) => ({
      code: row,
      title: titleOf(sic, row),
      a: a.presence(row),
      b: b.presence(row),
    })),
  };
}
