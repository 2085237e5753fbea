import type { Heading } from "@/lib/catalog/heading";
import type { Phrase, Query } from "../query/query-reader";
import type { UsesSignal } from "../signals";
import type { ScoredHeading } from "../thesis/ranking";
import type { Evidence } from "./evidence";
import { FIGURE } from "./figures";
import { dot, type Fitted, sigmoid } from "./fitted";
import { HIT } from "./heading-hits";
import type { IndustryRanker } from "./industry-ranker";

export const HEADING_FEATURES = [
  "textCovered",
  "textCoveredBySameWords",
  "textCoveredByBroaderOrNarrower",
  "headingCovered",
  "bothCovered",
  "headsAgree",
  "textHeadFound",
  "headingHeadFound",
  "excepted",
  "isTitle",
  "industryChance",
  "industryOdds",
  "industryWordsCovered",
  "industryFit",
  "wholesale",
  "retail",
  "notGoods",
  "askedType",
  "isNeed",
] as const;

/** A heading as one reading of the query sees it. */
export interface HeadingCandidate {
  heading: Heading;
  reading: number;
  features: number[];
}

export type HeadingFilter = (heading: Heading) => boolean;

const FEWEST_CANDIDATES = 150;
const LEAST_COVERED = 0.08;
/** The chance given to an industry that is not shortlisted. */
const FAINT = 2e-4;
/** Scores are spread over this width on their way into the range from 0 to 1. */
const SPREAD = 3;
const GOODS_TYPES = new Set(["manufacturing", "agriculture", "mining", "wholesale", "retail"]);

/** The default heading model: a linear function of how a heading and its industry answer to the query. */
export class HeadingRanker {
  private readonly evidence: Evidence;
  private readonly industries: IndustryRanker;
  private readonly weights: number[];
  private readonly uses: UsesSignal;

  constructor(evidence: Evidence, industries: IndustryRanker, weights: Fitted["headings"], uses: UsesSignal) {
    this.evidence = evidence;
    this.industries = industries;
    this.weights = HEADING_FEATURES.map((name) => weights[name] ?? 0);
    this.uses = uses;
  }

  match(query: Query, limit: number, accepts: HeadingFilter): ScoredHeading[] {
    return rankCandidates(this.candidates(query, accepts), this.weights, query.isList).slice(0, limit);
  }

  candidates(query: Query, accepts: HeadingFilter): HeadingCandidate[] {
    const readings = query.isList ? query.needs : [query.whole, ...query.needs];
    return readings.flatMap((phrase, reading) => {
      const chances = this.industries.chances(phrase);
      return this.shortlist(chances, accepts).map(({ hit, heading }) => ({
        heading,
        reading,
        features: this.features(phrase, hit, chances, phrase !== query.whole && !query.isList),
      }));
    });
  }

  private shortlist(chances: Map<number, number>, accepts: HeadingFilter): { hit: number; heading: Heading }[] {
    const { hits, index } = this.evidence;
    const promise = new Float32Array(hits.passages.length);
    for (let hit = 0; hit < promise.length; hit++) {
      const passage = hits.passages.at(hit);
      const heading = index.headings[passage];
      const textCovered = hits.get(hit, HIT.textCovered);
      const covered = this.evidence.headingCovered(hit);
      if (!heading || (textCovered < LEAST_COVERED && covered < 0.9) || !accepts(heading)) continue;
      const chance = this.uses("industry evidence") ? (chances.get(index.industryOf.at(passage)) ?? 0) : 0;
      promise[hit] = textCovered + (covered + hits.get(hit, HIT.headByHead)) / 4 + Math.sqrt(Math.sqrt(chance)) / 2;
    }
    const least = Math.max(promise.toSorted().at(-FEWEST_CANDIDATES) ?? 0, 1e-6);
    const chosen: { hit: number; heading: Heading }[] = [];
    promise.forEach((value, hit) => {
      const heading = index.headings[hits.passages.at(hit)];
      if (value >= least && heading) chosen.push({ hit, heading });
    });
    return chosen;
  }

  /** In the order of `HEADING_FEATURES`. */
  private features(phrase: Phrase, hit: number, chances: Map<number, number>, isNeed: boolean): number[] {
    const { evidence } = this;
    const { hits, index } = evidence;
    const passage = hits.passages.at(hit);
    const industry = index.industryOf.at(passage);
    const type = index.industries[industry]?.type ?? "service";
    const chance = chances.get(industry) ?? 0;
    const pooled = this.uses("industry evidence") ? 1 : 0;
    const textCovered = hits.get(hit, HIT.textCovered);
    const covered = evidence.headingCovered(hit);
    const unasked = phrase.types.size === 0 ? 1 : 0;
    return [
      textCovered,
      hits.get(hit, HIT.same),
      hits.get(hit, HIT.vertical),
      covered,
      Math.sqrt(textCovered * covered),
      hits.get(hit, HIT.headByHead),
      hits.get(hit, HIT.textHead),
      hits.get(hit, HIT.head),
      index.excepted.get(passage)?.some((term) => phrase.words.some((word) => word.term === term)) ? 1 : 0,
      index.headings[passage]?.source === "sic-title" ? 1 : 0,
      pooled * Math.sqrt(chance),
      (pooled * Math.log1p(chance / FAINT)) / Math.log(1 / FAINT),
      pooled * evidence.figures.get(industry, FIGURE.wordsCovered),
      pooled * evidence.figures.get(industry, FIGURE.fit),
      type === "wholesale" ? unasked : 0,
      type === "retail" ? unasked : 0,
      GOODS_TYPES.has(type) ? 0 : unasked,
      phrase.types.get(type) ?? 0,
      isNeed ? 1 : 0,
    ];
  }
}

/** Each heading once, by its best reading. In a list of needs, each need's best heading is drawn up towards the first. */
export function rankCandidates(
  candidates: readonly HeadingCandidate[],
  weights: readonly number[],
  isList: boolean,
): ScoredHeading[] {
  const scores = candidates.map(({ features }) => dot(weights, features));
  const leaders: { score: number; fit: number }[] = [];
  candidates.forEach(({ reading, features }, at) => {
    const score = scores[at] ?? 0;
    if (score > (leaders[reading]?.score ?? Number.NEGATIVE_INFINITY)) {
      leaders[reading] = { score, fit: Math.min(1, features[HEADING_FEATURES.indexOf("bothCovered")] ?? 0) };
    }
  });
  const top = Math.max(...leaders.flatMap((leader) => leader.score));
  const middle = weights.reduce((sum, weight) => sum + Math.max(0, weight), 0) / 2;
  const best = new Map<Heading, number>();
  candidates.forEach(({ heading, reading }, at) => {
    const leader = leaders[reading];
    const lift = isList && leader ? (top - leader.score) * Math.min(1, 1.25 * leader.fit) : 0;
    best.set(heading, Math.max(best.get(heading) ?? 0, sigmoid(((scores[at] ?? 0) + lift - middle) / SPREAD)));
  });
  return [...best].map(([heading, score]) => ({ heading, score })).sort((a, b) => b.score - a.score);
}
