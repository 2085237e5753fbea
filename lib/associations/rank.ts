import type { SicTree } from "@/lib/catalog/sic-tree";
import { type Association, type AssociationKind, type Ground, rounded, together } from "./association";

/** Weaker associations are no links (the threshold of Jiang 1998, B.4.5). */
const WEAKEST = 0.2;
/** Words in common are the least telling reason, so another leads when it is nearly as strong. */
const PLAIN_WORDS = 0.6;
/** A visitor's or an admin's link is between the very nodes chosen. */
const EXACT: ReadonlySet<AssociationKind> = new Set(["pinned", "chosen-together"]);

function lead({ kind, strength }: Ground): number {
  return kind === "similar-headings" || kind === "same-naics" ? strength * PLAIN_WORDS : strength;
}

/** Whether one node is the other, or above or below it. */
export function areLineal(sic: SicTree, a: string, b: string): boolean {
  const common = sic.commonAncestor([a, b])?.code;
  return common === a || common === b;
}

/**
 * Joins the grounds for each node, the strongest of each kind, and ranks the nodes. Grounds that lead below the
 * level of `code` count for their ancestor on that level, so that a group is related to groups.
 */
export function rankGrounds(sic: SicTree, code: string, grounds: readonly Ground[]): Association[] {
  const depth = sic.lineage(code).length;
  const byNode = new Map<string, Map<AssociationKind, Ground>>();
  for (const ground of grounds) {
    const lineage = sic.lineage(ground.code);
    const node = (EXACT.has(ground.kind) ? undefined : lineage.at(-depth)) ?? lineage[0];
    if (!node) continue;
    const byKind = byNode.getOrInsertComputed(node.code, () => new Map<AssociationKind, Ground>());
    if (ground.strength > (byKind.get(ground.kind)?.strength ?? 0)) byKind.set(ground.kind, ground);
  }
  const associations: Association[] = [];
  for (const [other, byKind] of byNode) {
    const strength = rounded(together([...byKind.values()].map((ground) => ground.strength)));
    if (strength < WEAKEST || areLineal(sic, code, other)) continue;
    const [first, ...further] = [...byKind.values()]
      .sort((a, b) => lead(b) - lead(a))
      .map(({ kind, strength, reason }) => ({ kind, strength: rounded(strength), reason }));
    if (first) associations.push({ code: other, ...first, strength, further });
  }
  return associations.sort((a, b) => b.strength - a.strength || a.code.localeCompare(b.code));
}
