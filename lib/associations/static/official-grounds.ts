import type { Catalog } from "@/lib/catalog/catalog";
import type { ReferenceData } from "@/lib/catalog/heading";
import type { SicTree } from "@/lib/catalog/sic-tree";
import type { Ground } from "../association";

const REFERRED_TO = 0.6;
const REFERRED_FROM = 0.45;
/** Of two SIC industries that make up one NAICS industry between them. It falls as more of them share it. */
const SAME_NAICS = 0.4;

/** The manual's "... are classified in Industry 3593", in both directions. */
export function crossReferenceGrounds(sic: SicTree, { crossReferences }: ReferenceData, code: string): Ground[] {
  const within = new Set(sic.subtree(code).map((node) => node.code));
  const grounds: Ground[] = [];
  const add = (other: string, strength: number, text: string): number =>
    grounds.push({ code: other, kind: "cross-reference", strength, reason: `The SIC manual says: “${text}”` });
  for (const { fromCode, toCode, text } of crossReferences) {
    if (within.has(fromCode)) add(toCode, REFERRED_TO, text);
    else if (within.has(toCode)) add(fromCode, REFERRED_FROM, text);
  }
  return grounds;
}

/** SIC industries that NAICS, which groups by how things are produced, counts as one. */
export function naicsGrounds({ sic, naics }: Catalog, code: string): Ground[] {
  const own = sic.industry(code)?.naics ?? [];
  return own.flatMap((naicsCode) => {
    const sharing = [...(naics.read(naicsCode)?.shares.keys() ?? [])];
    return sharing.map(
      (other): Ground => ({
        code: other,
        kind: "same-naics",
        strength: SAME_NAICS / Math.sqrt(Math.max(1, sharing.length - 1)),
        reason: `Shares NAICS ${naicsCode}, ${naics.title(naicsCode)}`,
      }),
    );
  });
}
