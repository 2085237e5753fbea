import type { Phrase } from "../query/query-reader";
import type { Word } from "../query/word";
import { IntList } from "../words/int-list";
import type { Match, Resolver } from "../words/resolver";
import { HeadingHits, HIT } from "./heading-hits";
import { type HeadingIndex, KIND } from "./heading-index";

/** The figures gathered for each industry: first from single words over all its headings, then from whole headings. */
export const FIGURES = [
  "wordsCovered",
  "earlyWordsCovered",
  "sameWordsCovered",
  "cosine",
  "earlyCosine",
  "saturated",
  "likelihood",
  "wordShare",
  "earlyWordShare",
  "headShare",
  "closingShare",
  "firstShare",
  "textCovered",
  "fit",
  "fitWithHeads",
  "fitWithFirst",
  "builtInFit",
  "centralFit",
  "officialFit",
  "manyFits",
  "contained",
  "containedEarly",
  "containedClosing",
  "containedCentral",
  "manyContained",
  "manyContext",
  "ordered",
  "lessonFit",
] as const;

export const FIGURE = Object.fromEntries(FIGURES.map((name, offset) => [name, offset])) as Record<
  (typeof FIGURES)[number],
  number
>;

/** In a description, the words of a heading must stand this close together to count as that heading. */
const LONGEST_GAP = 3;
/** A word that nothing matches, often a brand, still takes this much of its weight from the rest. */
const UNMATCHED = 0.35;
/** A word's weight halves by this position: slowly for most figures, quickly for the early ones. */
const [SLOW_HALVING, QUICK_HALVING] = [60, 8];

/** Gathers what a text has in common with every heading and industry. The figures last until the next `gather`. */
export class Evidence {
  readonly index: HeadingIndex;
  readonly hits: HeadingHits;
  /** A row of `FIGURES` for each industry. */
  readonly figures: Float32Array;
  /** The share of the text's weight that is in words with some close match. */
  known = 0;
  private readonly resolver: Resolver;
  private readonly totalSize: number;
  /** For the word in hand, by industry: its hits, those on heads, and the strongest. */
  private readonly counts: Float32Array;
  private readonly headCounts: Float32Array;
  private readonly strongest: Float32Array;
  private readonly touched = new IntList();
  private strength = 0;

  constructor(index: HeadingIndex, resolver: Resolver) {
    const { length } = index.industries;
    this.index = index;
    this.resolver = resolver;
    this.hits = new HeadingHits(index);
    this.figures = new Float32Array(length * FIGURES.length);
    this.totalSize = index.industrySize.reduce((sum, size) => sum + size, 0);
    this.counts = new Float32Array(length);
    this.headCounts = new Float32Array(length);
    this.strongest = new Float32Array(length);
  }

  figure(industry: number, figure: number): number {
    return this.figures[industry * FIGURES.length + figure] ?? 0;
  }

  /** The share of a hit heading's own mass that the text answers to. */
  headingCovered(row: number): number {
    return Math.min(1, this.hits.get(row, HIT.localMass) / (this.index.mass[this.hits.passages.at(row)] ?? 1));
  }

  gather({ words, isLong }: Phrase): void {
    this.figures.fill(0);
    this.hits.reset(isLong ? LONGEST_GAP : Number.MAX_SAFE_INTEGER - 1);
    const matches = this.resolver.resolve(words, this.index.passages, {
      distant: !isLong,
      weakest: isLong ? 0.65 : 0.15,
    });
    const seen = new Map<string, number>();
    const presence = words.map(({ term, emphasis }, at) => {
      const times = (seen.get(term) ?? 0) + 1;
      seen.set(term, times);
      return (emphasis * Math.max(UNMATCHED, matches[at]?.[0]?.strength ?? 0)) / times;
    });
    const weightsBy = (halving: number): number[] => {
      const weights = words.map(
        ({ term }, at) => (this.index.rarityOf(term) * (presence[at] ?? 0)) / (1 + at / halving),
      );
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      return weights.map((weight) => weight / total);
    };
    const [shares, earlyShares] = [weightsBy(SLOW_HALVING), weightsBy(QUICK_HALVING)];
    this.known = shares.reduce((sum, share, at) => sum + ((matches[at]?.[0]?.strength ?? 0) > 0.5 ? share : 0), 0);
    words.forEach((word, at) => {
      this.walk(word, at, shares[at] ?? 0, matches[at] ?? []);
      this.poolWord(word, at, shares[at] ?? 0, earlyShares[at] ?? 0);
    });
    this.poolHeadings(words);
  }

  private walk(word: Word, at: number, share: number, matches: Match[]): void {
    for (const match of matches) {
      this.strength = match.strength;
      this.hits.walk(word, at, share, match, this.count);
    }
  }

  private readonly count = (passage: number, isHead: boolean): void => {
    const industry = this.index.industryOf.items[passage] ?? 0;
    const { counts, headCounts, strength } = this;
    if (counts[industry] === 0) {
      this.touched.push(industry);
      this.strongest[industry] = strength;
    }
    // Cubed, so that many weak relatives do not outweigh the word itself.
    const weight = strength * strength * strength;
    counts[industry] = (counts[industry] ?? 0) + weight;
    if (isHead) headCounts[industry] = (headCounts[industry] ?? 0) + weight;
  };

  private poolWord(word: Word, at: number, share: number, earlyShare: number): void {
    const { counts, headCounts, index } = this;
    const touched = this.touched.view();
    let [total, headTotal] = [0.5, 0.5];
    for (const industry of touched) {
      total += counts[industry] ?? 0;
      headTotal += headCounts[industry] ?? 0;
    }
    const rarity = index.rarityOf(word.term);
    const meanSize = this.totalSize / index.industries.length;
    for (const industry of touched) {
      const row = industry * FIGURES.length;
      const count = counts[industry] ?? 0;
      const strongest = this.strongest[industry] ?? 0;
      const size = index.industrySize[industry] ?? 1;
      const cosine = (10 * (count > 1 ? 1 + Math.log(count) : count) * rarity) / (index.industryNorm[industry] ?? 1);
      const wordShare = Math.sqrt(count / total);
      const headShare = Math.sqrt((headCounts[industry] ?? 0) / headTotal);
      this.add(row + FIGURE.wordsCovered, share * strongest);
      this.add(row + FIGURE.earlyWordsCovered, earlyShare * strongest);
      this.add(row + FIGURE.sameWordsCovered, strongest > 0.9 ? share : 0);
      this.add(row + FIGURE.cosine, share * cosine);
      this.add(row + FIGURE.earlyCosine, earlyShare * cosine);
      // Okapi BM25's term frequency, and a language model's likelihood ratio with Dirichlet smoothing.
      this.add(row + FIGURE.saturated, (share * count) / (count + 1.5 * (0.6 + (0.4 * size) / meanSize)));
      this.add(
        row + FIGURE.likelihood,
        (share / 5) * Math.log1p((count * this.totalSize) / (total * (size + meanSize))),
      );
      this.add(row + FIGURE.wordShare, share * wordShare);
      this.add(row + FIGURE.earlyWordShare, earlyShare * wordShare);
      if (word.isHead) this.raise(row + FIGURE.headShare, headShare * word.emphasis);
      if (word.closesPhrase) this.add(row + FIGURE.closingShare, earlyShare * headShare);
      if (at === 0) this.raise(row + FIGURE.firstShare, headShare * word.emphasis);
      counts[industry] = 0;
      headCounts[industry] = 0;
    }
    this.touched.length = 0;
  }

  private poolHeadings(words: readonly Word[]): void {
    const { hits, index } = this;
    for (let hit = 0; hit < hits.passages.length; hit++) {
      const covered = this.headingCovered(hit);
      const textCovered = hits.get(hit, HIT.textCovered);
      if (covered < 0.5 && textCovered < 0.15) continue;
      const passage = hits.passages.at(hit);
      const row = index.industryOf.at(passage) * FIGURES.length;
      const kind = index.kindOf.at(passage);
      const head = hits.get(hit, HIT.head);
      const fit = Math.sqrt(textCovered * covered) * (0.7 + 0.3 * head);
      const from = hits.get(hit, HIT.from);
      const emphasis = ((words[from]?.emphasis ?? 1) + (words[hits.get(hit, HIT.to)]?.emphasis ?? 1)) / 2;
      const contained = (covered * covered * covered * hits.get(hit, HIT.localMass) * emphasis) / 8;
      const placed = contained / (1 + from / SLOW_HALVING);
      this.raise(row + FIGURE.textCovered, textCovered);
      this.raise(row + FIGURE.ordered, (hits.get(hit, HIT.orderedMass) * covered * emphasis) / 10);
      if (kind === KIND.context) {
        this.add(row + FIGURE.manyContext, placed * placed * covered);
        continue;
      }
      const early = contained / (1 + from / QUICK_HALVING);
      this.raise(row + FIGURE.fit, fit);
      this.raise(row + FIGURE.fitWithHeads, fit * hits.get(hit, HIT.headByHead));
      this.raise(row + FIGURE.fitWithFirst, fit * hits.get(hit, HIT.headByFirst));
      this.raise(row + (kind === KIND.official ? FIGURE.officialFit : FIGURE.builtInFit), fit);
      this.add(row + FIGURE.manyFits, fit * fit * fit * fit);
      this.raise(row + FIGURE.contained, placed);
      this.raise(row + FIGURE.containedEarly, early);
      this.raise(row + FIGURE.containedClosing, early * hits.get(hit, HIT.headByClosing));
      this.add(row + FIGURE.manyContained, placed * placed * covered);
      if (kind === KIND.lesson) this.raise(row + FIGURE.lessonFit, Math.sqrt(textCovered * covered));
      if (kind !== KIND.central) continue;
      this.raise(row + FIGURE.centralFit, fit);
      this.raise(row + FIGURE.containedCentral, placed);
    }
  }

  private add(cell: number, value: number): void {
    this.figures[cell] = (this.figures[cell] ?? 0) + value;
  }

  private raise(cell: number, value: number): void {
    if (value > (this.figures[cell] ?? 0)) this.figures[cell] = value;
  }
}
