import type { Phrase } from "@/lib/matching/query/query-reader";
import { ACTIVITY_WORDS, BUSINESS_WORDS } from "@/lib/matching/query/trade-words";
import type { Sought } from "@/lib/matching/words/coverage";
import type { ListingIndex } from "./listing-index";
import { PASSAGE_KINDS, type Passage } from "./listing-passages";

const KIND_WEIGHTS: Record<Passage["kind"], number> = {
  product: 1,
  "product description": 0.88,
  description: 0.82,
  name: 0.8,
  "goods heading": 0.75,
};
const WEIGHT_OF_KIND = PASSAGE_KINDS.map((kind) => KIND_WEIGHTS[kind]);

/** For a passage about something else (`pipe wrench` for `pipe`), and for one without the grade asked (`316`). */
const OTHER_HEAD = 0.8;
const OTHER_GRADE = 0.94;
/** After the thing's name, these leave it the thing: `pipe products`, `pallet manufacturing`. */
const CLOSERS = new Set(["product", "supply", "made", "processing", ...BUSINESS_WORDS.keys()]);

/** Judges the passages that the index's coverage has just measured for one phrase. */
export class PassageScorer {
  private readonly index: ListingIndex;
  /** Term numbers: those that answer to the phrase's head, that it negates, and its grades and sizes. */
  private readonly heads: Set<number>;
  private readonly negated: number[];
  private readonly grades: number[];

  constructor(index: ListingIndex, phrase: Phrase, sought: readonly Sought[]) {
    const numbers = (terms: readonly string[]): number[] =>
      terms.flatMap((term) => index.passages.numberOf(term) ?? []);
    const headWords = sought.filter(({ term }) => phrase.words.some((word) => word.isHead && word.term === term));
    this.index = index;
    this.heads = new Set(numbers(headWords.flatMap(({ matches }) => matches.flatMap(({ terms }) => terms.slice(-1)))));
    this.negated = numbers(phrase.negated);
    this.grades = numbers(
      phrase.setAside.filter((word) => /\d/.test(word)).flatMap((word) => index.engine.parts.terms.read(word)),
    );
  }

  isRuledOut(passage: number): boolean {
    return this.negated.some((term) => this.index.passages.termsOf(passage).includes(term));
  }

  /** `repair of locks` has nothing of `forklift repair`. */
  isActivityAlone(passage: number): boolean {
    const { coverage, passages } = this.index;
    return (
      coverage.matchedWords(passage) === 1 &&
      ACTIVITY_WORDS.has(passages.term(passages.termsOf(passage)[coverage.firstSlot(passage)] ?? 0))
    );
  }

  /** Whether the words name the thing: they stand together, and end a phrase or make up most of the passage. */
  isAboutIt(passage: number): boolean {
    const { coverage, wordCountOf } = this.index;
    const matched = coverage.matchedWords(passage);
    const isMostOfIt = matched > wordCountOf.at(passage) / 2;
    return isMostOfIt || (coverage.closeness(passage) > 0.5 && (this.endsInHead(passage) || matched > 2));
  }

  /** Words that a passage holds besides the query's cost a little, and so does each further passage of the listing. */
  score(passage: number): number {
    const { coverage, passageStarts, listingOf, wordCountOf, kindOf, passages } = this.index;
    const listing = listingOf.at(passage);
    const tightness = Math.min(1, coverage.matchedWords(passage) / wordCountOf.at(passage));
    return (
      coverage.covered(passage) *
      (WEIGHT_OF_KIND[kindOf.at(passage)] ?? 0) *
      (0.65 + 0.35 * coverage.closeness(passage)) *
      (0.88 + 0.12 * tightness) *
      (this.endsInHead(passage) ? 1 : OTHER_HEAD) *
      (this.grades.every((term) => passages.termsOf(passage).includes(term)) ? 1 : OTHER_GRADE) *
      (1 - 0.01 * Math.log(passageStarts.at(listing + 1) - passageStarts.at(listing)))
    );
  }

  /** Whether the phrase's head closes a phrase of the passage too. A size or grade may follow it. */
  private endsInHead(passage: number): boolean {
    const { passages, coverage } = this.index;
    const terms = passages.termsOf(passage);
    for (let slot = coverage.firstSlot(passage), last = coverage.lastSlot(passage); slot <= last; slot++) {
      if (!this.heads.has(terms[slot] ?? -1)) continue;
      const next = slot + 1 < terms.length ? (terms[slot + 1] ?? -1) : -1;
      if (next < 0 || CLOSERS.has(passages.term(next)) || /\d/.test(passages.term(next))) return true;
    }
    return false;
  }
}
