import type { Concept } from "@/lib/lexicon/lexicon";
import { wordDice } from "@/lib/similarity/taxonomy";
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
  /** Whether to go past synonyms, to broader, narrower and neighbouring concepts. */
  distant: boolean;
  /** Weaker matches are dropped. */
  weakest: number;
}

const LONGEST_TERM = 3;
/** Inside a multi-word term, a word's own relatives count for less: the `lift` of `lift truck` is no elevator. */
const INSIDE_TERM = 0.6;
/** A sense this close to a neighbouring word's is the one meant. */
const CONTEXT_DICE = 0.6;

/** Does a query's semantic work on an index's vocabulary, so that scoring has only to walk postings. */
export class Resolver {
  private readonly reader: TermReader;
  private readonly thesaurus: Thesaurus;
  private readonly uses: UsesSignal;

  constructor(reader: TermReader, uses: UsesSignal) {
    this.reader = reader;
    this.thesaurus = new Thesaurus(reader, uses);
    this.uses = uses;
  }

  /** For each word, its matches in the index, strongest first. */
  resolve(words: readonly Word[], index: PassageIndex, reach: Reach): Match[][] {
    const matches = words.map((): Match[] => []);
    const insideTerm = new Set<number>();
    for (const { start, end, phrase } of this.uses("multi-word terms") ? this.spans(words) : []) {
      const closed = phrase.replaceAll(" ", "");
      const isClosed = end - start === 2 && this.isCompound(phrase.split(" ")) && index.frequency(closed) > 0;
      if (!isClosed && !this.thesaurus.knows(phrase)) continue;
      const relatives = this.relatives(this.thesaurus.knows(phrase) ? phrase : closed, reach);
      if (isClosed) relatives.push({ terms: [closed], relation: "same", strength: STRENGTH.compound });
      const found = this.inIndex(relatives, phrase, index, reach, ({ sense }) => sense?.weight ?? 1);
      for (let at = start; at < end; at++) {
        matches[at]?.push(...found);
        insideTerm.add(at);
      }
    }
    words.forEach(({ term }, at) => {
      const meant = reach.distant && this.uses("senses by context") ? this.senseInContext(words, at) : undefined;
      const weigh = ({ sense, relation }: Relative): number => {
        const own = relation === "same" || relation === "derived" || !insideTerm.has(at) ? 1 : INSIDE_TERM;
        if (!sense) return own;
        return own * (meant === undefined ? sense.weight : meant === sense.concept ? 1 : sense.weight / 2);
      };
      const relatives = [...this.spellings(term, index), ...this.relatives(term, reach)];
      matches[at]?.push(...this.inIndex(relatives, term, index, reach, weigh));
      matches[at]?.sort((a, b) => b.strength - a.strength);
    });
    return matches;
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
      if (other !== term) relatives.push({ terms: [other], relation: "derived", strength: STRENGTH.derived * 0.85 });
    }
    return relatives;
  }

  private isCompound(parts: string[]): boolean {
    return parts.every((part) => part.length >= 3) || parts[0]?.length === 1;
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

  /** The sense of a word that is closest to a neighbour's, if any is close: `nut` beside `cashew`, or `bolt`. */
  private senseInContext(words: readonly Word[], at: number): Concept | undefined {
    const context = [words[at - 1], words[at + 1]]
      .flatMap((word) => (word ? this.thesaurus.senses(word.term) : []))
      .filter((sense) => sense.weight > 0.5)
      .map((sense) => sense.concept);
    let meant: Concept | undefined;
    let closest = CONTEXT_DICE;
    for (const { concept } of context.length > 0 ? this.thesaurus.senses(words[at]?.term ?? "") : []) {
      const closeness = wordDice(this.reader.lexicon, [concept], context);
      if (closeness > closest) [meant, closest] = [concept, closeness];
    }
    return meant;
  }

  private inIndex(
    relatives: readonly Relative[],
    asked: string,
    index: PassageIndex,
    reach: Reach,
    weigh: (relative: Relative) => number,
  ): Match[] {
    const matches = new Map<string, Match>();
    for (const relative of relatives) {
      const { terms, relation } = relative;
      const strength = relative.strength * weigh(relative);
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
