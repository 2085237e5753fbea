import type { Lexicon } from "@/lib/lexicon/lexicon";
import { Hierarchy, LINK_STRENGTH_ONLY } from "./hierarchy";
import { compareLineages, lineageOf } from "./lineage";
import { TAXONOMY_MEASURES, type TaxonomyMeasure } from "./measures";

/** Nouns on each side of the target (Jiang 1998, 5.5.2). */
const REACH = 2;

/** For each measure, a score for each of a noun's senses, in WordNet's order. */
export type WindowScores = Record<TaxonomyMeasure, number[]>;

/**
 * The method of Jiang 1998, 5.4: a sense scores the sum of its similarities to the nouns around it. As there,
 * `jiang-conrath` is the plain difference of equation 4.15.
 */
export function windowScorer(lexicon: Lexicon): (lemmas: readonly string[]) => WindowScores[] {
  const hierarchy = new Hierarchy(lexicon, { factors: LINK_STRENGTH_ONLY });
  return (lemmas) => {
    const senses = lemmas.map((lemma) => lexicon.senses(lemma).map(({ concept }) => concept));
    const lineages = senses.map((concepts) => lineageOf(hierarchy, concepts));
    return senses.map((concepts, at) => {
      const around = [...lineages.slice(Math.max(0, at - REACH), at), ...lineages.slice(at + 1, at + 1 + REACH)];
      const scores: WindowScores = { edge: [], resnik: [], "jiang-conrath": [], dice: [], jaccard: [] };
      for (const concept of concepts) {
        const own = lineageOf(hierarchy, [concept]);
        const compared = around.map((other) => compareLineages(own, other));
        for (const measure of TAXONOMY_MEASURES) {
          scores[measure].push(compared.reduce((sum, each) => sum + each[measure], 0));
        }
      }
      return scores;
    });
  };
}
