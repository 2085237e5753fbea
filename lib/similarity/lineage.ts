import type { Concept } from "@/lib/lexicon/lexicon";
import { contentDice } from "./content";
import type { Hierarchy } from "./hierarchy";

/**
 * Every concept at or above some senses. Each measure takes the best pair of senses (Jiang 1998, equation 4.3), which
 * is the best common subsumer with the best sense below it on either side. One pass over two lineages therefore does
 * the work of a search for each pair of senses.
 */
export interface Lineage {
  /** Ascending. */
  subsumers: Int32Array;
  /** A row for each subsumer: its information content; the least content, edges and weight of the senses below it. */
  rows: Float64Array;
}

const [BITS, SENSE_BITS, EDGES, WEIGHT, ROW] = [0, 1, 2, 3, 4];

/** Distances become similarities by being taken from this (Jiang 1998, 4.8.1). */
export const FARTHEST = 30;

export interface TaxonomyScores {
  /** 30 less the edges between them (Jiang 1998, equation 4.10). */
  edge: number;
  /** The bits that they share (equation 4.2). */
  resnik: number;
  /** 30 less the weight of the path between them (equation 4.14). */
  "jiang-conrath": number;
  /** From 0 to 1 (equation 4.16). */
  dice: number;
  /** From 0 to 1 (equation 4.17). */
  jaccard: number;
}

/** A sense's `handicap` is added to its distance from everything, in edges and in bits. */
export function lineageOf(
  hierarchy: Hierarchy,
  senses: readonly Concept[],
  handicap: (sense: Concept) => number = () => 0,
): Lineage {
  const least = new Map<Concept, number[]>();
  for (const sense of senses) {
    const added = handicap(sense);
    for (const [above, { edges, weight }] of hierarchy.ascents(sense)) {
      const below = [hierarchy.informationContent(sense), edges, weight].map((value) => value + added);
      least.set(above, least.get(above)?.map((known, at) => Math.min(known, below[at] ?? known)) ?? below);
    }
  }
  const subsumers = Int32Array.from(least.keys()).sort();
  const rows = new Float64Array(ROW * subsumers.length);
  subsumers.forEach((above, at) => {
    rows.set([hierarchy.informationContent(above), ...(least.get(above) ?? [])], ROW * at);
  });
  return { subsumers, rows };
}

/** No score is below 0, which is also the score of senses with no common subsumer. */
export function compareLineages(a: Lineage, b: Lineage): TaxonomyScores {
  let edges = FARTHEST;
  let weight = FARTHEST;
  let resnik = 0;
  let dice = 0;
  const aboveA = a.subsumers;
  const aboveB = b.subsumers;
  for (let inA = 0, inB = 0; inA < aboveA.length && inB < aboveB.length;) {
    const gap = (aboveA[inA] ?? 0) - (aboveB[inB] ?? 0);
    if (gap === 0) {
      const rowA = ROW * inA;
      const rowB = ROW * inB;
      const commonality = a.rows[rowA + BITS] ?? 0;
      const contents = { a: a.rows[rowA + SENSE_BITS] ?? 0, b: b.rows[rowB + SENSE_BITS] ?? 0, commonality };
      edges = Math.min(edges, (a.rows[rowA + EDGES] ?? 0) + (b.rows[rowB + EDGES] ?? 0));
      weight = Math.min(weight, (a.rows[rowA + WEIGHT] ?? 0) + (b.rows[rowB + WEIGHT] ?? 0));
      resnik = Math.max(resnik, commonality);
      dice = Math.max(dice, contentDice(contents));
    }
    if (gap <= 0) inA++;
    if (gap >= 0) inB++;
  }
  // Jaccard rises with Dice (equation 3.20), so the same senses are best for both.
  const jaccard = dice / (2 - dice);
  return { edge: FARTHEST - edges, resnik, "jiang-conrath": FARTHEST - weight, dice, jaccard };
}
