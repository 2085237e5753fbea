import { EidError } from "@/lib/errors";
import { loadDictionary } from "@/lib/lexicon/dictionary";
import { type Lexicon, loadLexicon } from "@/lib/lexicon/lexicon";
import { boundedMemo } from "@/lib/text/bounded-memo";
import { DefaultMeasure } from "./default-measure";
import { Hierarchy, type HierarchyOptions } from "./hierarchy";
import { compareLineages, type Lineage, lineageOf } from "./lineage";
import { MEASURES, type Measure } from "./measures";
import { lemmasOf, nounSenses } from "./word-forms";
import { profileOf, type WordProfile } from "./word-profile";

export interface SimilarityOptions extends HierarchyOptions {
  /** How many words stay prepared, at about 4 kB each. A word takes far longer to prepare than a pair to score. */
  wordsKept?: number;
}

/** How alike two English words are, by WordNet. Words may be inflected, in any case, or compounds such as `lift truck`. */
export class WordSimilarity {
  readonly lexicon: Lexicon = loadLexicon();
  readonly hierarchy: Hierarchy;
  private readonly blend = new DefaultMeasure();
  private readonly lineage: (word: string) => Lineage;
  private readonly profile: (word: string) => WordProfile | null;

  constructor({ wordsKept = 20_000, ...options }: SimilarityOptions = {}) {
    const { lexicon } = this;
    const hierarchy = new Hierarchy(lexicon, options);
    this.hierarchy = hierarchy;
    this.lineage = boundedMemo(wordsKept, (word) =>
      lineageOf(
        hierarchy,
        nounSenses(lexicon, word).map(({ concept }) => concept),
      ),
    );
    this.profile = boundedMemo(
      wordsKept,
      (word) => profileOf({ lexicon, dictionary: loadDictionary(), hierarchy }, word) ?? null,
    );
  }

  /** The default measure knows WordNet's nouns, verbs and adjectives; the others know its nouns. */
  knows(word: string, measure: Measure = "default"): boolean {
    return (measure === "default" ? lemmasOf : nounSenses)(this.lexicon, word).length > 0;
  }

  /** Higher is closer. Always finite, and 0, the least, when the measure does not know one of the words. */
  score(a: string, b: string, measure: Measure = "default"): number {
    if (measure === "default") {
      const first = this.profile(a);
      const second = this.profile(b);
      return first && second ? this.blend.score(first, second) : 0;
    }
    const score = compareLineages(this.lineage(a), this.lineage(b))[measure];
    if (score === undefined)
      throw new EidError("invalid_request", `The measure must be one of ${MEASURES.join(", ")}.`);
    return score;
  }

  /** What the default score is made of: it is the logistic function of the weighted values' sum. */
  evidence(a: string, b: string): ReturnType<DefaultMeasure["explain"]> {
    const [first, second] = [this.profile(a), this.profile(b)];
    return first && second && first.lemma !== second.lemma ? this.blend.explain(first, second) : [];
  }
}
