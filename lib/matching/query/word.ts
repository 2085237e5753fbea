import { CONJUNCTIONS } from "@/lib/text/function-words";
import { PAUSE, type TermReader } from "../words/term-reader";

/** A content word of a query or heading. */
export interface Word {
  /** As typed. */
  surface: string;
  term: string;
  /** Neighbouring words have consecutive positions; a pause takes up one. */
  position: number;
  /** Whether a pause or the end follows. */
  closesPhrase: boolean;
  /** Whether it names the thing itself, rather than describing it. */
  isHead: boolean;
  /** Below 1 for a word that says less than its rarity suggests, such as a name in prose. */
  emphasis: number;
}

/** These close a phrase without naming the thing: in `dairy products`, as in `lens grinding`, the word before is a head too. */
const EMPTY_HEADS = new Set("product equipment supply service system good item material farming set type".split(" "));

const EMPTY_EMPHASIS = 0.6;

/**
 * Lays tokens out as words, and marks the heads by right-headedness: the last word before the first pause, and each
 * plural before a conjunction. This is the part of the thesis's parser that is cheap enough for every heading.
 */
export function layOut(reader: TermReader, tokens: readonly string[]): Word[] {
  const words: Word[] = [];
  let position = 0;
  let inCore = true;
  const pause = (atConjunction: boolean): void => {
    const last = words.at(-1);
    if (!last || last.closesPhrase) return;
    position++;
    last.closesPhrase = true;
    last.isHead = inCore && (!atConjunction || /s$/i.test(last.surface));
    const before = words.at(-2);
    const isEmpty = EMPTY_HEADS.has(last.term);
    if (before && !before.closesPhrase && (isEmpty || /...ing$/.test(last.term))) {
      before.isHead = last.isHead;
      if (isEmpty) last.emphasis = EMPTY_EMPHASIS;
    }
    inCore &&= atConjunction;
  };
  for (const surface of tokens) {
    for (const term of reader.termsOfWord(surface)) {
      if (term === PAUSE) pause(CONJUNCTIONS.has(surface.toLowerCase()));
      else words.push({ surface, term, position: position++, closesPhrase: false, isHead: false, emphasis: 1 });
    }
  }
  pause(false);
  return words;
}
