import quickselect from "quickselect";
import { HEADING_SOURCES, type Heading } from "@/lib/catalog/heading";
import { GOODS_TYPES } from "@/lib/catalog/industry-type";
import type { Phrase, Query } from "../query/query-reader";
import type { UsesSignal } from "../signals";
import type { ScoredHeading } from "../thesis/ranking";
import { Alignment } from "./alignment";
import type { Evidence } from "./evidence";
import { dot, type Fitted, sigmoid } from "./fitted";
import { HIT } from "./heading-hits";
import type { IndustryRanker } from "./industry-ranker";
import type { MatcherParts } from "./matcher-parts";

export const HEADING_FEATURES = [
  "textCovered",
  "headingCovered",
  "bothCovered",
  "coreCovered",
  "alignment",
  "length",
  "excepted",
  "negated",
  "isTitle",
  "industryChance",
  "industryOdds",
  "builtInChance",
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

interface Reading {
  query: Query;
  phrase: Phrase;
  chances: Map<number, number>;
  align(passage: number): number;
}

export type HeadingFilter = (heading: Pick<Heading, "source">) => boolean;

const CANDIDATES = 80;
const LEAST_COVERED = 0.08;
/** The chance given to an industry that is not shortlisted. */
const FAINT = 2e-4;
/** Scores are spread over this width on their way into the range from 0 to 1. */
const SPREAD = 3;

/** The default heading model: a linear function of how a heading and its industry answer to the query. */
export class HeadingRanker {
  /** In the order of `HEADING_FEATURES`. */
  readonly weights: number[];
  private readonly evidence: Evidence;
  private readonly industries: IndustryRanker;
  private readonly alignment: Alignment;
  private readonly uses: UsesSignal;

  constructor({ evidence, terms, uses }: MatcherParts, industries: IndustryRanker, weights: Fitted["headings"]) {
    this.alignment = new Alignment(terms.lexicon, evidence.index);
    this.evidence = evidence;
    this.industries = industries;
    this.weights = HEADING_FEATURES.map((name) => weights[name] ?? 0);
    this.uses = uses;
  }

  match(query: Query, limit: number, accepts: HeadingFilter): ScoredHeading[] {
    return rankCandidates(this.candidates(query, accepts, limit), this.weights, query.isList).slice(0, limit);
  }

  prepare(term: string): void {
    this.evidence.prepare(term);
    this.alignment.prepare(term);
  }

  candidates(query: Query, accepts: HeadingFilter, limit = 0): HeadingCandidate[] {
    const count = Math.max(limit, query.needs.length > 0 ? CANDIDATES / 2 : CANDIDATES);
    return [query.whole, ...query.needs].flatMap((phrase, reading) => {
      const chances = this.industries.chances(phrase);
      const align = this.uses("alignment by Dice") ? this.alignment.against(phrase) : (): number => 0;
      return this.shortlist(chances, accepts, count).map(({ hit, heading }) => ({
        heading,
        reading,
        features: this.features({ query, phrase, chances, align }, hit, heading),
      }));
    });
  }

  private shortlist(
    chances: Map<number, number>,
    accepts: HeadingFilter,
    count: number,
  ): { hit: number; heading: Heading }[] {
    const { hits, index } = this.evidence;
    const pull = new Float32Array(index.industries.length);
    for (const [industry, chance] of this.uses("industry evidence") ? chances : []) pull[industry] = chance ** 0.25 / 2;
    const isWanted = [...HEADING_SOURCES.map((source) => accepts({ source })), false];
    // The hit rides in the low digits, so that one selection ranks both.
    const keys: number[] = [];
    const { length } = hits.passages;
    for (let hit = 0; hit < length; hit++) {
      const passage = hits.passages.at(hit);
      const textCovered = hits.get(hit, HIT.textCovered);
      const covered = this.evidence.headingCovered(hit);
      if (!isWanted[index.sourceOf.at(passage)] || (textCovered < LEAST_COVERED && covered < 0.9)) continue;
      const promise =
        textCovered + (covered + hits.get(hit, HIT.headByHead)) / 4 + (pull[index.industryOf.at(passage)] ?? 0);
      keys.push(Math.round(1000 * promise) * length + hit);
    }
    if (keys.length > count) quickselect(keys, keys.length - count);
    return keys
      .slice(-count)
      .sort((a, b) => b - a)
      .flatMap((key) => {
        const heading = index.headings[hits.passages.at(key % length)];
        return heading ? { hit: key % length, heading } : [];
      });
  }

  /** In the order of `HEADING_FEATURES`. */
  private features({ query, phrase, chances, align }: Reading, hit: number, heading: Heading): number[] {
    const { evidence } = this;
    const { hits, index } = evidence;
    const passage = hits.passages.at(hit);
    const industry = index.industryOf.at(passage);
    const type = index.industries[industry]?.type ?? "service";
    const chance = this.uses("industry evidence") ? (chances.get(industry) ?? 0) : 0;
    const textCovered = hits.get(hit, HIT.textCovered);
    const covered = evidence.headingCovered(hit);
    // The built-in terms repeat a maker's goods under their traders word for word, as the official ones do not.
    const own = heading.source === "built-in" || heading.source === "directory" ? 1 : 0;
    const unasked = phrase.types.size === 0 ? 1 : 0;
    // In `chocolate and candy`, a heading of candy "except chocolate" is still wanted.
    const isOneThing = phrase !== query.whole || query.needs.length === 0;
    const excepted =
      isOneThing &&
      index.excepted
        .get(passage)
        ?.some((item) => item.every((term) => phrase.words.some((word) => word.term === term)));
    return [
      textCovered,
      covered,
      Math.sqrt(textCovered * covered),
      evidence.coreCovered(hit),
      align(passage) ** 2,
      Math.log(index.passages.termsOf(passage).length) / 2,
      excepted ? 1 : 0,
      phrase.negated.some((term) =>
        index.passages.termsOf(passage).includes(index.passages.numberOf(term) ?? Number.NaN),
      )
        ? 1
        : 0,
      heading.source === "sic-title" ? 1 : 0,
      Math.sqrt(chance),
      Math.log1p(chance / FAINT) / Math.log(1 / FAINT),
      own * chance,
      type === "wholesale" ? unasked * (1 - own) : 0,
      type === "retail" ? unasked * (1 - own) : 0,
      GOODS_TYPES.has(type) ? 0 : unasked,
      (phrase.types.get(type) ?? 0) ** 2,
      phrase === query.whole ? 0 : 1,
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
    const lift = isList && reading > 0 && leader ? (top - leader.score) * leader.fit ** 4 : 0;
    best.set(heading, Math.max(best.get(heading) ?? 0, sigmoid(((scores[at] ?? 0) + lift - middle) / SPREAD)));
  });
  return [...best].map(([heading, score]) => ({ heading, score })).sort((a, b) => b.score - a.score);
}
