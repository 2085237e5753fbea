import { boundedMemo } from "@/lib/text/bounded-memo";
import type { Word } from "../query/word";
import type { UsesSignal } from "../signals";
import type { PassageIndex } from "./passage-index";
import type { TermReader } from "./term-reader";
import { type Relation, type Relative, STRENGTH, Thesaurus } from "./thesaurus";

/** A term or phrase of an index that answers to a query word. */
export interface Match {
  terms: readonly string[];
  relation: Relation;
  strength: number;
  /** The query's words that it stands for: one, or a multi-word term. */
  asked: string;
  postings: Int32Array;
}

/** How far to look. Callers keep one object for each reach, since what is resolved is remembered under it. */
export interface Reach {
  /** Whether to go past synonyms, to broader and narrower concepts. */
  distant: boolean;
  /** Weaker matches are dropped. */
  weakest: number;
}

interface Memo {
  /** The index's size when it was begun. */
  size: number;
  matchesOf(phrase: string): Match[];
}

/** An action and what does it are all but one in trade: `degreaser`, `degreasing`. */
const ACTION = /(er|or|ing|ion)$/;
const LONGEST_TERM = 3;
const REMEMBERED = 40_000;
/** Two words that may also be written as one: `hand tool`, `t shirt`, but not `car go`. */
const COMPOUND = /^(\S|\S{3,}) \S{3,}$/;

function strongestFirst(a: Match, b: Match): number {
  return b.strength - a.strength;
}

/** Does a query's semantic work on an index's vocabulary, so that scoring has only to walk postings. */
export class Resolver {
  private readonly thesaurus: Thesaurus;
  private readonly uses: UsesSignal;
  private readonly memos = new WeakMap<PassageIndex, Map<Reach, Memo>>();

  constructor(reader: TermReader, uses: UsesSignal, ownSynonyms?: readonly string[][]) {
    this.thesaurus = new Thesaurus(reader, uses, ownSynonyms);
    this.uses = uses;
  }

  /** For each word, its matches in the index, strongest first. */
  resolve(words: readonly Word[], index: PassageIndex, reach: Reach): Match[][] {
    const matchesOf = this.memoFor(index, reach);
    const matches = words.map(({ term }) => matchesOf(term));
    for (const { start, end, phrase } of this.uses("multi-word terms") ? this.spans(words) : []) {
      if (!this.thesaurus.knows(phrase) && !this.closedForm(phrase, index)) continue;
      for (let at = start; at < end; at++)
        matches[at] = matchesOf(phrase)
          .concat(matches[at] ?? [])
          .sort(strongestFirst);
    }
    return matches;
  }

  /** What a term or a multi-word term matches. That is kept for as long as the index stays as it is. */
  memoFor(index: PassageIndex, reach: Reach): (phrase: string) => Match[] {
    const memos = this.memos.getOrInsertComputed(index, () => new Map<Reach, Memo>());
    let memo = memos.get(reach);
    if (memo?.size !== index.size) {
      const matchesOf = boundedMemo(REMEMBERED, (phrase) =>
        this.inIndex(this.relatives(phrase, index, reach), phrase, index, reach),
      );
      memo = { size: index.size, matchesOf };
      memos.set(reach, memo);
    }
    return memo.matchesOf;
  }

  private relatives(phrase: string, index: PassageIndex, reach: Reach): Relative[] {
    const closed = this.closedForm(phrase, index);
    const lemma = closed && !this.thesaurus.knows(phrase) ? closed : phrase;
    return [
      ...(phrase.includes(" ") ? [] : this.spellings(phrase, index)),
      ...(closed ? [{ terms: [closed], relation: "same" as const, strength: STRENGTH.compound }] : []),
      ...this.thesaurus.close(lemma),
      ...(reach.distant ? this.thesaurus.distant(lemma) : []),
    ];
  }

  /** Two words as the index has them in one: `handtool` for `hand tool`. */
  private closedForm(phrase: string, index: PassageIndex): string | undefined {
    const closed = COMPOUND.test(phrase) ? phrase.replace(" ", "") : undefined;
    return closed && index.frequency(closed) > 0 ? closed : undefined;
  }

  /** The term itself, written as two words (`hand tool`), and with other endings. */
  private spellings(term: string, index: PassageIndex): Relative[] {
    const relatives: Relative[] = [{ terms: [term], relation: "same", strength: 1 }];
    for (let cut = 3; this.uses("multi-word terms") && term.length <= 30 && cut <= term.length - 3; cut++) {
      const terms = [term.slice(0, cut), term.slice(cut)];
      if (index.frequency(terms[0] ?? "") > 0) relatives.push({ terms, relation: "same", strength: STRENGTH.compound });
    }
    for (const other of this.uses("derived words and pertainyms") ? index.sharingStem(term) : []) {
      if (other !== term)
        relatives.push({
          terms: [other],
          relation: "derived",
          strength: STRENGTH.derived * (ACTION.test(term) && ACTION.test(other) ? 1.15 : 0.85),
        });
    }
    return relatives;
  }

  private *spans(words: readonly Word[]): Generator<{ start: number; end: number; phrase: string }> {
    for (const [start, first] of words.entries()) {
      let phrase = first.term;
      for (let end = start + 2; end <= start + LONGEST_TERM; end++) {
        const last = words[end - 1];
        if (last?.position !== first.position + end - start - 1) break;
        phrase += ` ${last.term}`;
        yield { start, end, phrase };
      }
    }
  }

  private inIndex(relatives: readonly Relative[], asked: string, index: PassageIndex, reach: Reach): Match[] {
    const matches = new Map<string, Match>();
    for (const { terms, relation, strength } of relatives) {
      // `wood pallet` adds nothing to `pallet`, which finds it already.
      if (strength < reach.weakest || (terms.length > 1 && terms.includes(asked))) continue;
      const key = terms.length > 1 ? terms.join(" ") : (terms[0] ?? "");
      if (strength <= (matches.get(key)?.strength ?? 0)) continue;
      const postings = index.find(terms);
      if (postings.length > 0) matches.set(key, { terms, relation, strength, asked, postings });
    }
    return [...matches.values()].sort(strongestFirst);
  }
}
