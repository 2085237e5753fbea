import type { Concept, Lexicon } from "@/lib/lexicon/lexicon";

export type Taxonomy = Pick<Lexicon, "ancestry" | "informationContent">;

/** The information content of the most specific concept that subsumes both (Jiang 1998, equation 4.2). */
export function commonality(taxonomy: Taxonomy, a: Concept, b: Concept): number {
  const aboveB = taxonomy.ancestry(b);
  let most = 0;
  for (const above of taxonomy.ancestry(a)) {
    if (aboveB.includes(above)) most = Math.max(most, taxonomy.informationContent(above));
  }
  return most;
}

/** Jiang 1998, equation 4.16. Concepts of 10 and 14 bits that share 9 score 2 × 9 / 24 = 0.75. */
export function dice(taxonomy: Taxonomy, a: Concept, b: Concept): number {
  if (a === b) return 1;
  const total = taxonomy.informationContent(a) + taxonomy.informationContent(b);
  return total === 0 ? 0 : (2 * commonality(taxonomy, a, b)) / total;
}

/** Two words are as close as their closest senses (Jiang 1998, equation 4.3); 0 when one has no sense. */
export function wordDice(taxonomy: Taxonomy, a: readonly Concept[], b: readonly Concept[]): number {
  let best = 0;
  for (const first of a) for (const second of b) best = Math.max(best, dice(taxonomy, first, second));
  return best;
}
