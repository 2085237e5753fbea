import { average, best, COMBINE, type Similarity } from "./combination";
import type { HeadingParts, Need, QueryParts } from "./parts";
import type { RunOptions, Weighting } from "./runs";
import { type Term, termSimilarity } from "./term";
import type { WordIndex } from "./word-index";

type WordCounts = Pick<WordIndex, "information">;

/** A heading whose head noun is less like the query's is discarded (Jiang 1998, 6.3.2). */
const HEAD_THRESHOLD = 0.3;

function staticWeight(headShare: number, part: Term[], need: Need): number {
  return part === need.heads ? headShare : (1 - headShare) / need.qualifiers.length;
}

/** Jiang 1998, 6.6.2. */
const WEIGHTS: Record<Weighting, (part: Term[], need: Need, index: WordCounts) => number> = {
  "light-head": (part, need) => staticWeight(0.2, part, need),
  "heavy-head": (part, need) => staticWeight(0.5, part, need),
  equal: () => 1,
  "heading-information": (part, _, index) => average(part, (term) => index.information(term.stem)),
  "semcor-information": (part) => average(part, (term) => term.information),
};

/** One part of a query against a heading. */
export interface PartScore {
  role: "head" | "qualifier";
  /** The parts' shares sum to 1. */
  share: number;
  similarity: number;
  /** Each of the part's words, and the heading's word that is most like it. */
  words: { word: string; nearest: string; similarity: number }[];
}

/** A head that is no noun has no place in the taxonomy to align by, so it may meet any word. */
function counterpartsOf(heads: Term[], heading: HeadingParts): Term[] {
  return heads.every((head) => head.isNoun) ? heading.heads : heading.words;
}

/** Scores headings against one query, comparing each pair of terms once. */
export class Scorer {
  private readonly query: QueryParts;
  private readonly run: RunOptions;
  private readonly index: WordCounts;
  private readonly compared = new Map<Term, Map<Term, number>>();

  constructor(query: QueryParts, run: RunOptions, index: WordCounts) {
    this.query = query;
    this.run = run;
    this.index = index;
  }

  /** From 0 to 1; 0 for a heading that is discarded. */
  score(heading: HeadingParts): number {
    if (!this.run.parsed) return this.partSimilarity(this.query.words, heading.words);
    return best(this.query.needs, (need) => this.overallSimilarity(need, heading));
  }

  /** The parts of the need that gives a heading its score, in a parsed run. */
  explain(heading: HeadingParts): PartScore[] {
    const score = this.score(heading);
    const need = this.query.needs.find((each) => this.overallSimilarity(each, heading) === score);
    if (!need) return [];
    const parts = [need.heads, ...need.qualifiers];
    const weights = parts.map((part) => WEIGHTS[this.run.weighting](part, need, this.index));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return parts.map((part, at) => {
      const others = at === 0 ? counterpartsOf(part, heading) : heading.qualifiers;
      const words = part.map((term) => {
        const similarity = best(others, (other) => this.similarity(term, other));
        const nearest = others.find((other) => this.similarity(term, other) === similarity);
        return { word: term.text, nearest: nearest?.text ?? "", similarity };
      });
      const share = (weights[at] ?? 0) / total;
      return { role: at === 0 ? "head" : "qualifier", share, similarity: this.partSimilarity(part, others), words };
    });
  }

  /** How much of the heading the query accounts for. It orders equal scores, which the chapter leaves in any order. */
  coverage(heading: HeadingParts): number {
    return COMBINE["best-average"](this.query.words, heading.words, this.similarity);
  }

  /** The weighted average over the query's parts (Jiang 1998, 6.3.2.2). */
  private overallSimilarity(need: Need, heading: HeadingParts): number {
    const { heads, qualifiers } = need;
    const counterparts = counterpartsOf(heads, heading);
    if (COMBINE["best-best"](heads, counterparts, this.similarity) < HEAD_THRESHOLD) return 0;
    const weigh = WEIGHTS[this.run.weighting];
    let weights = weigh(heads, need, this.index);
    let total = weights * this.partSimilarity(heads, counterparts);
    for (const part of qualifiers) {
      const weight = weigh(part, need, this.index);
      weights += weight;
      total += weight * this.partSimilarity(part, heading.qualifiers);
    }
    return total / weights;
  }

  /** A fusion is averaged where the chapter adds, which ranks alike and keeps scores under 1. */
  private partSimilarity(query: Term[], heading: Term[]): number {
    return average(this.run.combinations, (combination) => COMBINE[combination](query, heading, this.similarity));
  }

  private readonly similarity: Similarity<Term> = (queryTerm, headingTerm) => {
    let known = this.compared.get(queryTerm);
    if (!known) {
      known = new Map();
      this.compared.set(queryTerm, known);
    }
    let value = known.get(headingTerm);
    if (value === undefined) {
      value = termSimilarity(queryTerm, headingTerm);
      known.set(headingTerm, value);
    }
    return value;
  };
}
