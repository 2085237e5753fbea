import type { Phrase } from "../query/query-reader";
import type { Word } from "../query/word";
import type { Reach, Resolver } from "../words/resolver";
import { FIGURE, Figures } from "./figures";
import { KIND } from "./heading-entries";
import { HeadingHits, HIT } from "./heading-hits";
import { type HeadingIndex, RUN } from "./heading-index";
import { type WeighedWord, WordEvidence } from "./word-evidence";

const CLOSE: Reach = { distant: false, weakest: 0.65 };
const WIDE: Reach = { distant: true, weakest: 0.25 };
/** Only this many industries, the leaders by single words, have their headings visited. */
const VISITED = 36;
const SCREENING = [
  FIGURE.cosine,
  FIGURE.wordShare,
  FIGURE.saturated,
  FIGURE.wordsCovered,
  FIGURE.earlyWordShare,
  FIGURE.closingShare,
];
/** In a description, the words of a heading must stand this close together to count as that heading. */
const LONGEST_GAP = 3;
/** A word that nothing matches, often a brand, still takes this much of its weight from the rest. */
const UNMATCHED = 0.35;
/** A word's weight halves by this position: slowly for most figures, quickly for the early ones. */
const SLOW_HALVING = 60;
const QUICK_HALVING = 8;

/** Gathers what a text has in common with the industries and their headings. It lasts until the next gathering. */
export class Evidence {
  readonly index: HeadingIndex;
  readonly figures: Figures;
  readonly words: WordEvidence;
  readonly hits: HeadingHits;
  /** The industries whose headings were visited. */
  visited: number[] = [];
  /** The share of the text's weight that is in words with some close match. */
  known = 0;
  private readonly resolver: Resolver;
  private readonly taught: Set<number>;

  constructor(index: HeadingIndex, resolver: Resolver) {
    this.index = index;
    this.resolver = resolver;
    this.figures = new Figures(index.industries.length);
    this.words = new WordEvidence(index, this.figures);
    this.hits = new HeadingHits(index);
    this.taught = new Set(index.industryOf.view().filter((_, passage) => index.kindOf.at(passage) === KIND.lesson));
  }

  /** The share of a hit heading's own mass that the text answers to. */
  headingCovered(row: number): number {
    return Math.min(1, this.hits.get(row, HIT.localMass) / this.hits.get(row, HIT.mass));
  }

  /** How much of a hit heading's core part, the words up to its last head, a short text answers to. */
  coreCovered(row: number): number {
    const { index, hits } = this;
    const passage = hits.passages.at(row);
    const terms = index.passages.termsOf(passage);
    const matched = hits.slots(row);
    let mass = 1e-3;
    let matchedMass = 0;
    for (let slot = 31 - Math.clz32(index.headSlots.at(passage)); slot >= 0; slot--) {
      const term = terms[slot] ?? -1;
      if (term < 0) continue;
      mass += index.rarity[term] ?? 0;
      if ((matched >> slot) & 1) matchedMass += index.rarity[term] ?? 0;
    }
    return (matchedMass / mass) * (0.5 + 0.5 * hits.get(row, HIT.head));
  }

  /** Resolves a term ahead of the first query that holds it. */
  prepare(term: string): void {
    for (const reach of [WIDE, CLOSE]) {
      for (const match of this.resolver.memoFor(this.index.passages, reach)(term)) this.index.runsOf(match);
    }
  }

  /** The figures from single words alone, which cost a fraction of the rest. */
  gatherWords({ words }: Phrase, reach: Reach = CLOSE): WeighedWord[] {
    const { index } = this;
    const matches = this.resolver.resolve(words, index.passages, reach);
    const seen = new Map<string, number>();
    const weights = words.map(({ term, emphasis }, at) => {
      const times = (seen.get(term) ?? 0) + 1;
      seen.set(term, times);
      return (index.rarityOf(term) * emphasis * Math.max(UNMATCHED, matches[at]?.[0]?.strength ?? 0)) / times;
    });
    const sharesBy = (halving: number): number[] => {
      const placed = weights.map((weight, at) => weight / (1 + at / halving));
      const total = placed.reduce((sum, weight) => sum + weight, 0);
      return placed.map((weight) => weight / total);
    };
    const [shares, earlyShares] = [sharesBy(SLOW_HALVING), sharesBy(QUICK_HALVING)];
    const weighed = words.map((word, at) => ({
      word,
      matches: (matches[at] ?? []).map((match) => ({ match, runs: index.runsOf(match) })),
      share: shares[at] ?? 0,
      earlyShare: earlyShares[at] ?? 0,
    }));
    this.known = shares.reduce((sum, share, at) => sum + ((matches[at]?.[0]?.strength ?? 0) > 0.5 ? share : 0), 0);
    this.words.pool(weighed);
    return weighed;
  }

  gather(phrase: Phrase): void {
    const { index, figures, hits } = this;
    const weighed = this.gatherWords(phrase, phrase.isLong ? CLOSE : WIDE);
    const boost = (industry: number): number =>
      this.typeBoost(phrase, industry) +
      (this.taught.has(industry) ? 10 * figures.get(industry, FIGURE.sameWordsCovered) ** 4 : 0);
    this.visited = figures.leaders(this.words.touched.view(), SCREENING, VISITED, boost);
    const isVisited = new Uint8Array(index.industries.length);
    for (const industry of this.visited) isVisited[industry] = 1;
    hits.reset(phrase.isLong ? LONGEST_GAP : phrase.words.length * 2);
    weighed.forEach(({ word, matches, share }, at) => {
      for (const { match, runs } of matches) {
        hits.take(word, at, share, match);
        for (let run = 0; run < runs.length; run += RUN.width) {
          if (isVisited[runs[run + RUN.industry] ?? 0]) hits.walk(runs[run + RUN.start] ?? 0, runs[run + RUN.end] ?? 0);
        }
      }
    });
    this.poolHeadings(phrase.words);
  }

  /** Above 1 for an industry of a kind that the phrase asks for. */
  typeBoost({ isLong, types }: Phrase, industry: number): number {
    return types.size === 0
      ? 1
      : 1 + (types.get(this.index.industries[industry]?.type ?? "service") ?? 0) ** 2 * (isLong ? 0.4 : 1);
  }

  private poolHeadings(words: readonly Word[]): void {
    const { hits, index, figures } = this;
    for (let hit = 0; hit < hits.passages.length; hit++) {
      const covered = this.headingCovered(hit);
      const textCovered = hits.get(hit, HIT.textCovered);
      if (covered < 0.5 && textCovered < 0.25) continue;
      const passage = hits.passages.at(hit);
      const industry = index.industryOf.at(passage);
      const kind = index.kindOf.at(passage);
      const fit = Math.sqrt(textCovered * covered) * (0.7 + 0.3 * hits.get(hit, HIT.head));
      const from = hits.get(hit, HIT.from) | 0;
      const emphasis = ((words[from]?.emphasis ?? 1) + (words[hits.get(hit, HIT.to) | 0]?.emphasis ?? 1)) / 2;
      const contained = (covered * covered * covered * hits.get(hit, HIT.localMass) * emphasis) / 8;
      const placed = contained / (1 + from / SLOW_HALVING);
      figures.raise(industry, FIGURE.textCovered, textCovered);
      figures.raise(industry, FIGURE.ordered, (hits.get(hit, HIT.orderedMass) * covered * emphasis) / 10);
      if (kind === KIND.context) {
        figures.add(industry, FIGURE.manyContext, placed * placed * covered);
        continue;
      }
      const early = contained / (1 + from / QUICK_HALVING);
      figures.raise(industry, FIGURE.fit, fit);
      figures.raise(industry, FIGURE.fitWithHeads, fit * hits.get(hit, HIT.headByHead));
      figures.raise(industry, FIGURE.fitWithFirst, fit * hits.get(hit, HIT.headByFirst));
      figures.raise(industry, kind === KIND.official ? FIGURE.officialFit : FIGURE.builtInFit, fit);
      if (fit > 0.9) figures.raise(industry, FIGURE.exactFit, fit ** 8);
      figures.add(industry, FIGURE.manyFits, fit * fit * fit * fit);
      figures.raise(industry, FIGURE.contained, placed);
      figures.raise(industry, FIGURE.containedEarly, early);
      figures.raise(industry, FIGURE.containedClosing, early * hits.get(hit, HIT.headByClosing));
      figures.add(industry, FIGURE.manyContained, placed * placed * covered);
      if (kind === KIND.lesson)
        figures.raise(industry, FIGURE.lessonFit, Math.min(1, Math.sqrt(textCovered * covered)));
      if (kind !== KIND.central) continue;
      figures.raise(industry, FIGURE.centralFit, fit);
      figures.raise(industry, FIGURE.containedCentral, placed);
    }
  }
}
