import QuickLRU from "quick-lru";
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

export interface Reach {
  /** Whether to go past synonyms, to broader and narrower concepts. */
  distant: boolean;
  /** Weaker matches are dropped. */
  weakest: number;
}

/** An action and what does it are all but one in trade: `degreaser`, `degreasing`. */
const ACTION = /(er|or|ing|ion)$/;
const LONGEST_TERM = 3;
/** Two words that may also be written as one: `hand tool`, `t shirt`, but not `car go`. */
const COMPOUND = /^(\S|\S{3,}) \S{3,}$/;

function strongestFirst(a: Match, b: Match): number {
  return b.strength - a.strength;
}

/** Does a query's semantic work on an index's vocabulary, so that scoring has only to walk postings. */
export class Resolver {
  private readonly thesaurus: Thesaurus;
  private readonly uses: UsesSignal;
  private readonly known = new WeakMap<PassageIndex, { size: number; matches: QuickLRU<string, Match[]> }>();

  constructor(reader: TermReader, uses: UsesSignal) {
    this.thesaurus = new Thesaurus(reader, uses);
    this.uses = uses;
  }

  /** For each word, its matches in the index, strongest first. */
  resolve(words: readonly Word[], index: PassageIndex, reach: Reach): Match[][] {
    const matches = words.map(({ term }) => this.ofWord(term, index, reach));
    for (const { start, end, phrase } of this.uses("multi-word terms") ? this.spans(words) : []) {
      const found = this.ofPhrase(phrase, end - start, index, reach);
      for (let at = start; at < end && found.length > 0; at++)
        matches[at] = found.concat(matches[at] ?? []).sort(strongestFirst);
    }
    return matches;
  }

  /** A word's matches are kept for as long as the index stays as it is. */
  private ofWord(term: string, index: PassageIndex, reach: Reach): Match[] {
    let known = this.known.get(index);
    if (known?.size !== index.size) {
      known = { size: index.size, matches: new QuickLRU({ maxSize: 20_000 }) };
      this.known.set(index, known);
    }
    const key = `${term} ${reach.distant} ${reach.weakest}`;
    let matches = known.matches.get(key);
    if (!matches) {
      matches = this.inIndex([...this.spellings(term, index), ...this.relatives(term, reach)], term, index, reach);
      known.matches.set(key, matches.sort(strongestFirst));
    }
    return matches;
  }

  /** What stands for several words together: the synonyms of `lift truck`, or `handtool` for `hand tool`. */
  private ofPhrase(phrase: string, length: number, index: PassageIndex, reach: Reach): Match[] {
    const closed = length === 2 && COMPOUND.test(phrase) ? phrase.replace(" ", "") : "";
    const isClosed = closed !== "" && index.frequency(closed) > 0;
    const isTerm = this.thesaurus.knows(phrase);
    if (!isClosed && !isTerm) return [];
    const relatives = this.relatives(isTerm ? phrase : closed, reach);
    if (isClosed) relatives.push({ terms: [closed], relation: "same", strength: STRENGTH.compound });
    return this.inIndex(relatives, phrase, index, reach);
  }

  private relatives(phrase: string, reach: Reach): Relative[] {
    return this.thesaurus.close(phrase).concat(reach.distant ? this.thesaurus.distant(phrase) : []);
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
    return [...matches.values()];
  }
}
