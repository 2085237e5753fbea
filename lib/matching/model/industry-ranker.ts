import type { Heading } from "@/lib/catalog/heading";
import type { Industry } from "@/lib/catalog/sic-tree";
import type { Phrase, Query } from "../query/query-reader";
import { candidatesFor } from "./candidates";
import type { Evidence } from "./evidence";
import { FIGURE } from "./figures";
import { dot, type Fitted, sigmoid } from "./fitted";
import { HIT } from "./heading-hits";
import { probabilities, scoreCandidates } from "./network";
import { byRule } from "./rules";

/** A heading that speaks for an industry. */
export interface Support {
  heading: Heading;
  /** From 0 to 1: how much of the heading the text holds. */
  covered: number;
  strength: number;
  /** The text's terms that it answers to. */
  terms: string[];
}

export interface Verdict {
  industry: Industry;
  /** The network's probability; those of one phrase sum to less than 1. */
  chance: number;
  /** The calibrated chance that the industry is a right answer. */
  confidence: number;
  /** From 0 to 1: how well its best heading and the text answer to each other. */
  fit: number;
  /** From 0 to 1: how much of the text its headings answer to between them. */
  wordsCovered: number;
  /** The strongest first. */
  support: Support[];
}

const MOST_SUPPORT = 3;
/** Beside the whole text, a need's verdict counts this much: when the needs are a plain list, and when they may not be. */
const [LISTED_NEED, CONJOINED_NEED] = [0.8, 0.55];

/** What the confidence is a logistic function of. It rises with `chance`, so it keeps a phrase's order. */
export function calibrationInputs(chance: number, phrase: Pick<Phrase, "isLong" | "corporate">): number[] {
  const odds = Math.log((chance + 1e-6) / (1 - chance + 1e-6));
  const long = phrase.isLong ? 1 : 0;
  return [1, odds, Math.log(chance + 1e-6), long, long * odds, phrase.corporate];
}

/** Ranks industries for a few words or a whole description. */
export class IndustryRanker {
  private readonly evidence: Evidence;
  private readonly weights: Float32Array;
  private readonly calibration: readonly number[];

  constructor(evidence: Evidence, fitted: Fitted) {
    this.evidence = evidence;
    this.weights = Float32Array.from(fitted.network);
    this.calibration = fitted.calibration;
  }

  /** Gathers the phrase's evidence, which stays readable afterwards, and gives each candidate's probability. */
  chances(phrase: Phrase): Map<number, number> {
    const { evidence } = this;
    evidence.gather(phrase);
    const candidates = candidatesFor(evidence, phrase);
    const scores = scoreCandidates(this.weights, evidence.index.industries, candidates).map(
      (score, at) => score + byRule(evidence, phrase, candidates.industries[at] ?? 0),
    );
    return new Map(probabilities(scores).map((chance, at) => [candidates.industries[at] ?? 0, chance]));
  }

  /** The likeliest first. */
  rank(phrase: Phrase): Verdict[] {
    const chances = this.chances(phrase);
    const support = this.support(phrase, chances);
    return [...chances]
      .flatMap(([number, chance]): Verdict[] => {
        const industry = this.evidence.index.industries[number];
        if (!industry) return [];
        const confidence = sigmoid(dot(this.calibration, calibrationInputs(chance, phrase)));
        const fit = Math.min(1, this.evidence.figures.get(number, FIGURE.fit));
        const wordsCovered = this.evidence.figures.get(number, FIGURE.wordsCovered);
        return [{ industry, chance, confidence, fit, wordsCovered, support: support.get(number) ?? [] }];
      })
      .sort((a, b) => b.chance - a.chance);
  }

  /** Each industry's best verdict, from the whole text or from one of its needs. */
  rankQuery(query: Query): Verdict[] {
    const best = new Map<Industry, Verdict>();
    for (const phrase of [query.whole, ...query.needs]) {
      const weight = phrase === query.whole ? 1 : query.isList ? LISTED_NEED : CONJOINED_NEED;
      for (const verdict of this.rank(phrase)) {
        const confidence = verdict.confidence * weight;
        if (confidence <= (best.get(verdict.industry)?.confidence ?? 0)) continue;
        best.set(verdict.industry, { ...verdict, confidence, chance: verdict.chance * weight });
      }
    }
    return [...best.values()].sort((a, b) => b.confidence - a.confidence);
  }

  private support(phrase: Phrase, wanted: ReadonlyMap<number, unknown>): Map<number, Support[]> {
    const { hits, index } = this.evidence;
    const found = new Map<number, { hit: number; strength: number }[]>();
    const weakestKept = new Float64Array(index.industries.length).fill(Number.POSITIVE_INFINITY);
    for (const industry of wanted.keys()) weakestKept[industry] = 0;
    for (let hit = 0; hit < hits.passages.length; hit++) {
      const passage = hits.passages.at(hit);
      const industry = index.industryOf.at(passage);
      const covered = this.evidence.headingCovered(hit);
      if (covered < 0.2) continue;
      const strength = phrase.isLong
        ? covered ** 3 * hits.get(hit, HIT.localMass)
        : Math.sqrt(covered) * hits.get(hit, HIT.textCovered) * (2 + hits.get(hit, HIT.headByHead));
      if (strength <= (weakestKept[industry] ?? 0) || !index.headings[passage]) continue;
      const best = [...(found.get(industry) ?? []), { hit, strength }].sort((a, b) => b.strength - a.strength);
      found.set(industry, best.slice(0, MOST_SUPPORT));
      weakestKept[industry] = best[MOST_SUPPORT - 1]?.strength ?? 0;
    }
    const describe = ({ hit, strength }: { hit: number; strength: number }): Support[] => {
      const heading = index.headings[hits.passages.at(hit)];
      const terms = phrase.words.slice(hits.get(hit, HIT.from), hits.get(hit, HIT.to) + 1).map((word) => word.term);
      return heading ? [{ heading, covered: this.evidence.headingCovered(hit), strength, terms }] : [];
    };
    return new Map([...found].map(([industry, best]) => [industry, best.flatMap(describe)]));
  }
}
