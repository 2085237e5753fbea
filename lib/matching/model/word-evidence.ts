import type { Word } from "../query/word";
import { IntList } from "../words/int-list";
import type { Match } from "../words/resolver";
import { FIGURE, type Figures } from "./figures";
import { type HeadingIndex, RUN } from "./heading-index";

/** A word of the text with its matches and its share of the text's weight; `earlyShare` favours the opening. */
export interface WeighedWord {
  word: Word;
  matches: { match: Match; runs: Int32Array }[];
  share: number;
  earlyShare: number;
}

/** Pools each word's matches over every industry's headings, without visiting the headings themselves. */
export class WordEvidence {
  /** The industries that some word touched. */
  readonly touched: IntList = new IntList();
  private readonly index: HeadingIndex;
  private readonly figures: Figures;
  private readonly totalSize: number;
  /** For the word in hand, by industry: its hits, those on heads, and the strongest. */
  private readonly counts: Float32Array;
  private readonly headCounts: Float32Array;
  private readonly strongest: Float32Array;
  private readonly touchedByWord = new IntList();

  constructor(index: HeadingIndex, figures: Figures) {
    this.index = index;
    this.figures = figures;
    this.totalSize = index.industrySize.reduce((sum, size) => sum + size, 0);
    this.counts = new Float32Array(index.industries.length);
    this.headCounts = new Float32Array(index.industries.length);
    this.strongest = new Float32Array(index.industries.length);
  }

  pool(words: readonly WeighedWord[]): void {
    this.figures.clear();
    this.touched.length = 0;
    for (const [at, word] of words.entries()) this.poolWord(word, at === 0);
  }

  private poolWord({ word, matches, share, earlyShare }: WeighedWord, isFirst: boolean): void {
    const { counts, headCounts, index, figures, touchedByWord, totalSize } = this;
    let total = 0.5;
    let headTotal = 0.5;
    touchedByWord.length = 0;
    for (const { match, runs } of matches) {
      // Cubed, so that many weak relatives do not outweigh the word itself.
      const weight = match.strength ** 3;
      for (let run = 0; run < runs.length; run += RUN.width) {
        const industry = runs[run + RUN.industry] ?? 0;
        const count = weight * ((runs[run + RUN.end] ?? 0) - (runs[run + RUN.start] ?? 0));
        const heads = weight * (runs[run + RUN.heads] ?? 0);
        if (counts[industry] === 0) {
          touchedByWord.push(industry);
          this.strongest[industry] = match.strength;
        }
        counts[industry] = (counts[industry] ?? 0) + count;
        headCounts[industry] = (headCounts[industry] ?? 0) + heads;
        total += count;
        headTotal += heads;
      }
    }
    const rarity = index.rarityOf(word.term);
    const meanSize = totalSize / index.industries.length;
    for (let next = 0; next < touchedByWord.length; next++) {
      const industry = touchedByWord.at(next);
      const count = counts[industry] ?? 0;
      const strongest = this.strongest[industry] ?? 0;
      const size = index.industrySize[industry] ?? 1;
      const cosine = (10 * (count > 1 ? 1 + Math.log(count) : count) * rarity) / (index.industryNorm[industry] ?? 1);
      const wordShare = Math.sqrt(count / total);
      const headShare = Math.sqrt((headCounts[industry] ?? 0) / headTotal);
      if (figures.get(industry, FIGURE.wordsCovered) === 0) this.touched.push(industry);
      figures.add(industry, FIGURE.wordsCovered, share * strongest);
      figures.add(industry, FIGURE.earlyWordsCovered, earlyShare * strongest);
      if (strongest > 0.9) figures.add(industry, FIGURE.sameWordsCovered, share);
      figures.add(industry, FIGURE.cosine, share * cosine);
      figures.add(industry, FIGURE.earlyCosine, earlyShare * cosine);
      // Okapi BM25's term frequency, and a language model's likelihood ratio with Dirichlet smoothing.
      figures.add(industry, FIGURE.saturated, (share * count) / (count + 1.5 * (0.6 + (0.4 * size) / meanSize)));
      figures.add(
        industry,
        FIGURE.likelihood,
        (share / 5) * Math.log(1 + (count * totalSize) / (total * (size + meanSize))),
      );
      figures.add(industry, FIGURE.wordShare, share * wordShare);
      figures.add(industry, FIGURE.earlyWordShare, earlyShare * wordShare);
      if (word.isHead) figures.raise(industry, FIGURE.headShare, headShare * word.emphasis);
      if (word.closesPhrase) figures.add(industry, FIGURE.closingShare, earlyShare * headShare);
      if (isFirst) figures.raise(industry, FIGURE.firstShare, headShare * word.emphasis);
      counts[industry] = 0;
      headCounts[industry] = 0;
    }
  }
}
