import { loadDictionary } from "@/lib/lexicon/dictionary";
import type { Concept } from "@/lib/lexicon/lexicon";
import type { Ascent } from "./hierarchy";
import { MEASURES, type Measure } from "./measures";
import { nounSenses } from "./word-forms";
import type { WordSimilarity } from "./word-similarity";

export interface PathStep {
  concept: Concept;
  names: string[];
  gloss: string;
  /** Information content. */
  bits: number;
}

/** The lightest path between two words' senses. Each list runs downwards. */
export interface Paths {
  /** From the root to the common ancestor. */
  shared: PathStep[];
  /** From below the common ancestor to each word's sense. Empty when that sense is the ancestor. */
  a: PathStep[];
  b: PathStep[];
}

export interface Comparison {
  /** Null where the measure does not know one of the words. */
  scores: { measure: Measure; score: number | null }[];
  evidence: ReturnType<WordSimilarity["evidence"]>;
  /** Null unless both are nouns. */
  paths: Paths | null;
}

/** From a subsumer down to the concept whose ascents these are. */
function descent(ascents: Map<Concept, Ascent>, top: Concept | undefined): Concept[] {
  return top === undefined ? [] : [top, ...descent(ascents, ascents.get(top)?.from)];
}

function closestPaths({ lexicon, hierarchy }: WordSimilarity, a: string, b: string): Paths | null {
  const [fromA = [], fromB = []] = [a, b].map((word) =>
    nounSenses(lexicon, word).map(({ concept }) => hierarchy.ascents(concept)),
  );
  const meetings = fromA.flatMap((upA) =>
    fromB.flatMap((upB) =>
      [...upA].flatMap(([ancestor, { weight }]) => {
        const other = upB.get(ancestor);
        return other ? { upA, upB, ancestor, weight: weight + other.weight } : [];
      }),
    ),
  );
  const [closest] = meetings.sort((x, y) => x.weight - y.weight);
  if (!closest) return null;
  const { upA, upB, ancestor } = closest;
  const above = hierarchy.ascents(ancestor);
  const root = [...above.keys()].find((concept) => hierarchy.depth(concept) === 1);
  const step = (concept: Concept): PathStep => ({
    concept,
    names: lexicon.members(concept),
    gloss: loadDictionary().gloss(concept),
    bits: hierarchy.informationContent(concept),
  });
  return {
    shared: descent(above, root).map(step),
    a: descent(upA, ancestor).slice(1).map(step),
    b: descent(upB, ancestor).slice(1).map(step),
  };
}

/** Two words by every measure, with the grounds for the scores. */
export function compareWords(similarity: WordSimilarity, a: string, b: string): Comparison {
  return {
    scores: MEASURES.map((measure) => ({
      measure,
      score: similarity.knows(a, measure) && similarity.knows(b, measure) ? similarity.score(a, b, measure) : null,
    })),
    evidence: similarity.evidence(a, b),
    paths: closestPaths(similarity, a, b),
  };
}
