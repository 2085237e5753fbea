import { ACTIVITY_WORDS, BUSINESS_WORDS } from "@/lib/matching/query/trade-words";
import type { Coverage } from "@/lib/matching/words/coverage";
import type { ListingIndex } from "./listing-index";
import type { Reading } from "./listing-words";
import { nameTerms } from "./names";
import { STATEMENT_KINDS, type Statement } from "./statements";
import type { PassageTable } from "./tables/passage-table";

/** What a passage's terms tell. */
export interface PassageReading {
  score: number;
  /** Whether the words name the thing: they stand together, and end a phrase or make up most of the passage. */
  isAboutIt: boolean;
  /** `repair of locks` has nothing of `forklift repair`. */
  isActivityAlone: boolean;
}

const KIND_WEIGHTS: Record<Statement["kind"], number> = {
  product: 1,
  "product detail": 0.88,
  description: 0.82,
  name: 0.8,
  "goods heading": 0.75,
};
const WEIGHT_OF_KIND = STATEMENT_KINDS.map((kind) => KIND_WEIGHTS[kind]);

/** For a passage about something else (`pipe wrench` for `pipe`), and for one without the grade asked (`316`). */
const OTHER_HEAD = 0.8;
const OTHER_GRADE = 0.94;
/** For one that does not hold the text word for word, numbers and sales words included. */
const OTHER_WORDING = 0.97;
/** After the thing's name, these leave it the thing: `pipe products`, `pallet manufacturing`. */
const CLOSERS = new Set(["product", "supply", "made", "processing", ...BUSINESS_WORDS.keys()]);

function holdsRun(terms: Int32Array, run: readonly number[]): boolean {
  for (let start = 0; start + run.length <= terms.length; start++) {
    let agreeing = 0;
    while (agreeing < run.length && terms[start + agreeing] === run[agreeing]) agreeing++;
    if (agreeing === run.length) return true;
  }
  return false;
}

/** Judges the hits of one reading, one at a time. */
export class PassageScorer {
  /** Term numbers: those that answer to the phrase's head, that it negates, its grades and sizes, and all as typed. */
  private readonly heads: Set<number>;
  private readonly negated: number[];
  private readonly grades: number[];
  private readonly verbatim: number[];
  /** By term: whether a phrase that it follows is at its end all the same. */
  private readonly closers = new Map<number, boolean>();
  private readonly passages: PassageTable;

  constructor(
    { texts: { passages }, engine }: ListingIndex,
    private readonly coverage: Coverage,
    { phrase, sought }: Reading,
    typed: string,
  ) {
    const reader = engine.parts.terms;
    const numbers = (terms: readonly string[]): number[] =>
      terms.flatMap((term) => passages.words.numberOf(term) ?? []);
    const headWords = sought.filter(({ term }) => phrase.words.some((word) => word.isHead && word.term === term));
    this.passages = passages;
    this.heads = new Set(numbers(headWords.flatMap(({ matches }) => matches.flatMap(({ terms }) => terms.slice(-1)))));
    this.negated = numbers(phrase.negated);
    this.grades = numbers(phrase.setAside.filter((word) => /\d/.test(word)).flatMap((word) => reader.read(word)));
    const { vocabularySize } = passages.words;
    this.verbatim = nameTerms(reader, typed).map((term) => passages.words.numberOf(term) ?? vocabularySize);
  }

  isRuledOut(passage: number): boolean {
    return this.negated.length > 0 && this.negated.some((term) => this.passages.words.termsOf(passage).includes(term));
  }

  /** The most that a hit can score, known without its passage's terms. Words besides the query's cost a little. */
  ceiling(hit: number, passage: number): number {
    const { coverage, passages } = this;
    const tightness = Math.min(1, coverage.matchedWords(hit) / passages.wordCountOf(passage));
    return Math.fround(
      coverage.covered(hit) *
        (WEIGHT_OF_KIND[passages.kindOf(passage)] ?? 0) *
        (0.65 + 0.35 * coverage.closeness(hit)) *
        (0.88 + 0.12 * tightness),
    );
  }

  read(hit: number, passage: number): PassageReading {
    const { coverage, passages } = this;
    const terms = passages.words.termsOf(passage);
    const matched = coverage.matchedWords(hit);
    const endsInHead = this.endsInHead(hit, terms);
    const hasGrades = this.grades.length === 0 || this.grades.every((term) => terms.includes(term));
    return {
      score: Math.fround(
        this.ceiling(hit, passage) *
          (endsInHead ? 1 : OTHER_HEAD) *
          (hasGrades ? 1 : OTHER_GRADE) *
          (holdsRun(terms, this.verbatim) ? 1 : OTHER_WORDING),
      ),
      isAboutIt:
        matched > passages.wordCountOf(passage) / 2 || (coverage.closeness(hit) > 0.5 && (matched > 2 || endsInHead)),
      isActivityAlone: matched === 1 && ACTIVITY_WORDS.has(passages.words.term(terms[coverage.firstSlot(hit)] ?? 0)),
    };
  }

  /** Whether the phrase's head closes a phrase of the passage too. A size or grade may follow it. */
  private endsInHead(hit: number, terms: Int32Array): boolean {
    const { coverage, closers } = this;
    for (let slot = coverage.firstSlot(hit), last = coverage.lastSlot(hit); slot <= last; slot++) {
      if (!this.heads.has(terms[slot] ?? -1)) continue;
      const next = slot + 1 < terms.length ? (terms[slot + 1] ?? -1) : -1;
      if (next < 0) return true;
      let closes = closers.get(next);
      if (closes === undefined) {
        const word = this.passages.words.term(next);
        closes = CLOSERS.has(word) || /\d/.test(word);
        closers.set(next, closes);
      }
      if (closes) return true;
    }
    return false;
  }
}
