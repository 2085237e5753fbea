import type { CodedText } from "@/lib/catalog/heading";
import { readHeading } from "./model/heading-words";
import type { Phrase } from "./query/query-reader";
import { seek } from "./query/sought";
import { Coverage } from "./words/coverage";
import { PassageIndex } from "./words/passage-index";
import type { Reach, Resolver } from "./words/resolver";
import type { TermReader } from "./words/term-reader";

const REACH: Reach = { distant: true, weakest: 0.3 };
const LEAST_COVERED = 0.5;
/** A long product text names its product in its first words. */
const MOST_WORDS = 8;

/** Suggests Harmonized System codes for a product, from the goods pack's headings. */
export class GoodsFinder {
  private readonly passages = new PassageIndex();
  private readonly coverage = new Coverage(this.passages);
  private readonly goods: readonly CodedText[];
  private readonly resolver: Resolver;

  constructor(reader: TermReader, resolver: Resolver, goods: readonly CodedText[]) {
    this.resolver = resolver;
    this.goods = goods.filter(({ code }) => code.length > 2);
    for (const { text } of this.goods) this.passages.add(readHeading(reader, text, true).terms);
  }

  suggest(phrase: Phrase, limit: number): CodedText[] {
    const { passages, coverage } = this;
    const rarityOf = (term: string): number => Math.log(2 + passages.size / (passages.frequency(term) || 20));
    const sought = seek(phrase.words.slice(0, MOST_WORDS), passages, this.resolver, REACH, rarityOf);
    coverage.measure(sought);
    // A goods heading begins with the goods; what comes later is their material, use or exception.
    const scoreOf = (passage: number): number =>
      coverage.covered(passage) *
      (2 +
        1 / (1 + coverage.firstSlot(passage) / 2) +
        coverage.matchedWords(passage) / passages.termsOf(passage).length);
    return [...coverage.touched.view()]
      .filter((passage) => coverage.covered(passage) >= LEAST_COVERED)
      .map((passage) => ({ passage, score: scoreOf(passage) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, limit)
      .flatMap(({ passage }) => this.goods[passage] ?? []);
  }
}
