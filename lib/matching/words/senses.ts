import type { Concept, Lexicon } from "@/lib/lexicon/lexicon";

export interface WeightedSense {
  concept: Concept;
  /** 1 for the word's likeliest sense in trade. */
  weight: number;
}

/** How likely a sense is in trade, by WordNet category: artifacts, foods, substances, animals, plants, acts. */
const TRADE_LIKELIHOOD: Record<number, number> = { 6: 1, 13: 1, 27: 1, 5: 0.6, 20: 0.6, 4: 0.35, 14: 0.25, 18: 0.2 };
const OTHER_CATEGORY = 0.12;
const NEXT_SENSE = 0.8;

/** A lemma's senses, weighted by their frequency in SemCor and, if `byDomain`, by how likely each is in trade. */
export function weighSenses(lexicon: Lexicon, lemma: string, byDomain: boolean): WeightedSense[] {
  const senses = lexicon.senses(lemma).map(({ concept, count }, rank) => ({
    concept,
    weight:
      (count + 1) ** 0.3 *
      NEXT_SENSE ** rank *
      (byDomain ? (TRADE_LIKELIHOOD[lexicon.category(concept)] ?? OTHER_CATEGORY) : 1),
  }));
  const most = Math.max(...senses.map((sense) => sense.weight));
  return senses.map(({ concept, weight }) => ({ concept, weight: weight / most }));
}
