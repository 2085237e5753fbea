import type { Lexicon } from "@/lib/lexicon/lexicon";
import type { Phrase } from "../query/query-reader";
import type { Word } from "../query/word";
import type { HeadingParts } from "../thesis/parts";
import { RUNS } from "../thesis/runs";
import { Scorer } from "../thesis/scoring";
import { type Term, type TermReader, termReader } from "../thesis/term";
import type { HeadingIndex } from "./heading-index";

const MOST_WORDS = 6;

function isLastHead({ isHead, closesPhrase }: Word): boolean {
  return isHead && closesPhrase;
}

/** The thesis's own measure, head against head and modifier against modifier, over the default model's terms. */
export class Alignment {
  private readonly lexicon: Lexicon;
  private readonly index: HeadingIndex;
  private readonly read: TermReader;
  private readonly parts: (HeadingParts | undefined)[];

  constructor(lexicon: Lexicon, index: HeadingIndex) {
    this.lexicon = lexicon;
    this.index = index;
    this.read = termReader(lexicon);
    this.parts = new Array(index.passages.size);
  }

  /** Scores passages against the phrase, from 0 to 1. */
  against(phrase: Phrase): (passage: number) => number {
    const words = phrase.words.filter(({ isHead }, at) => isHead || at < MOST_WORDS);
    // Only indexed terms are kept, so that queries cannot make the memory grow.
    const termOf = (term: string): Term =>
      (this.index.passages.frequency(term) > 0 ? this.read : termReader(this.lexicon))(term);
    const heads = words.filter(isLastHead).map(({ term }) => termOf(term));
    const modifiers = words.filter((word) => !isLastHead(word)).map(({ term }) => termOf(term));
    const needs = heads.length > 0 ? [{ heads, qualifiers: modifiers.length > 0 ? [modifiers] : [] }] : [];
    const scorer = new Scorer({ needs, words: [], collocations: [] }, RUNS[3], { information: () => 1 });
    return (passage) => scorer.score(this.partsOf(passage));
  }

  /** Looks a term up in WordNet ahead of the first query that meets it. */
  prepare(term: string): void {
    this.read(term);
  }

  private partsOf(passage: number): HeadingParts {
    const known = this.parts[passage];
    if (known) return known;
    const { passages, headSlots } = this.index;
    const parts: HeadingParts = { heads: [], qualifiers: [], words: [] };
    passages.termsOf(passage).forEach((number, slot) => {
      if (number < 0) return;
      const term = this.read(passages.term(number));
      parts.words.push(term);
      const [isHead, precedesHead] = [slot, slot + 1].map((at) => (headSlots.at(passage) >> at) & 1);
      if (isHead) parts.heads.push(term);
      if (!isHead || precedesHead) parts.qualifiers.push(term);
    });
    if (parts.qualifiers.length === 0) parts.qualifiers = parts.heads;
    this.parts[passage] = parts;
    return parts;
  }
}
