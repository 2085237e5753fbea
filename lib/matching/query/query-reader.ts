import type { Catalog } from "@/lib/catalog/catalog";
import type { IndustryType } from "@/lib/catalog/industry-type";
import { NEGATIONS } from "@/lib/text/function-words";
import { fold, wordsAndPauses } from "@/lib/text/tokens";
import type { UsesSignal } from "../signals";
import type { PassageIndex } from "../words/passage-index";
import { PAUSE, type TermReader } from "../words/term-reader";
import { splitNeeds } from "./needs";
import { repairSpelling } from "./spelling-repair";
import {
  ACTIVITY_WORDS,
  ALSO_THINGS,
  BUSINESS_VERBS,
  BUSINESS_WORDS,
  CORPORATE_WORDS,
  SALES_WORDS,
  UNITS,
} from "./trade-words";
import { readTypedCodes, type TypedCode } from "./typed-codes";
import { layOut, type Word } from "./word";

/** A text, or one need in it, ready to be matched. */
export interface Phrase {
  text: string;
  words: Word[];
  /** Sales words and quantities, as typed. */
  setAside: string[];
  /** Kinds of business that are named outright (1) or hinted at (less). */
  types: Map<IndustryType, number>;
  /** Too long to be a phrase: a description. */
  isLong: boolean;
  /** From 0 to 1: how much it reads as an account of a company rather than of a product. */
  corporate: number;
}

export interface Query {
  typed: string;
  /** When these are given, the text holds nothing else. */
  codes: TypedCode[];
  corrected: string | null;
  whole: Phrase;
  /** Empty unless the text asks for several things. */
  needs: Phrase[];
  /** Whether the needs are parted beyond doubt. */
  isList: boolean;
}

/** The phrases to match: each need, and the whole unless the needs are plainly a list. */
export function readingsOf(query: Query): Phrase[] {
  return query.isList ? query.needs : [query.whole, ...query.needs];
}

const LONGEST_PHRASE = 16;
/** A description's trade shows well before this many words. */
const MOST_TOKENS = 600;
const MOST_NEEDS = 8;
const HINT = 0.5;
const CUE_HALVING = 30;
const NAME_EMPHASIS = 0.35;
const CORPORATE_EMPHASIS = 0.15;
/** "it", "can" and "will" where they are plainly not computing, a tin and a testament. */
const AUXILIARIES =
  /\b[Ii]t(?= [a-z])|\b(?:can|will)(?= (?:be|also|help|not)\b)|(?<=\b(?:[Ww]e|you|that|which) )(?:can|will)\b/g;

function isLongText(text: string): boolean {
  return text.length > 20 * LONGEST_PHRASE || wordsAndPauses(text).filter(Boolean).length > LONGEST_PHRASE;
}

/** Reads what a buyer or a company wrote: codes, spelling, needs, and which words decide the match. */
export class QueryReader {
  private readonly reader: TermReader;
  private readonly catalog: Catalog;
  private readonly headings: PassageIndex;
  private readonly uses: UsesSignal;

  constructor(reader: TermReader, catalog: Catalog, headings: PassageIndex, uses: UsesSignal) {
    this.reader = reader;
    this.catalog = catalog;
    this.headings = headings;
    this.uses = uses;
  }

  /** Reads what a person typed. `alsoKnown` holds further words that are rightly spelt, such as the listings'. */
  read(typed: string, alsoKnown?: PassageIndex): Query {
    const mayRepair = !isLongText(typed) && this.uses("spelling repair");
    const known = alsoKnown ? [this.headings, alsoKnown] : [this.headings];
    const text = mayRepair ? repairSpelling(this.reader, known, typed) : typed;
    const codes = readTypedCodes(this.catalog, typed);
    return { ...this.readProfile(text), typed, codes, corrected: text === typed ? null : text };
  }

  /** Reads a company's own words, where an unknown word is a name and a number is no code. */
  readProfile(text: string): Query {
    const whole = this.phrase(text);
    const isListLike = !whole.isLong || (whole.words.length <= MOST_NEEDS * 4 && /[;\n]/.test(text));
    // `shell and tube heat exchangers` is one thing, since a heading says so.
    const isOneTerm =
      whole.words.length > 2 &&
      !whole.isLong &&
      /^[^,;\n-]*$/.test(text) &&
      this.headings.find(this.reader.read(text)).length > 0;
    const split =
      isListLike && !isOneTerm && this.uses("several needs")
        ? splitNeeds(this.reader.lexicon, text, whole.setAside)
        : undefined;
    const needs = [...new Set(split?.needs)]
      .slice(0, MOST_NEEDS)
      .flatMap((need, _, all) => (all.length > 1 ? this.phrase(need) : []))
      .filter((need) => need.words.length > 0)
      .map((need) => (need.types.size > 0 ? need : { ...need, types: whole.types }));
    const areSeveral = needs.length > 1;
    const isList = areSeveral && split?.isCertain === true;
    return { typed: text, codes: [], corrected: null, whole, needs: areSeveral ? needs : [], isList };
  }

  phrase(text: string): Phrase {
    const isLong = isLongText(text);
    const tokens = wordsAndPauses(isLong ? text.replace(AUXILIARIES, ",") : text).slice(0, MOST_TOKENS);
    const terms = tokens.map((token) => this.reader.termsOfWord(token).join(" ").trim());
    const phrase: Phrase = { text, words: [], setAside: [], types: new Map(), isLong, corporate: 0 };
    const kept: string[] = [];
    let negated = false;
    for (const [at, token] of tokens.entries()) {
      const term = terms[at] ?? PAUSE;
      negated = token !== PAUSE && (negated || (!isLong && kept.length > 0 && NEGATIONS.has(token.toLowerCase())));
      const role = negated ? "aside" : this.roleOf(tokens, terms, at);
      const type = role === "business" ? BUSINESS_WORDS.get(term) : ACTIVITY_WORDS.get(term);
      // A description says what the company does first, and whom it does it for after.
      const cue =
        (role === "business" || (isLong && BUSINESS_VERBS.has(term)) ? 1 : HINT) / (isLong ? 1 + at / CUE_HALVING : 1);
      if (type && !negated) phrase.types.set(type, Math.max(phrase.types.get(type) ?? 0, cue));
      if (role === "aside") phrase.setAside.push(token);
      if (role === "word") kept.push(token);
      else if (isLong) kept.push(PAUSE);
    }
    phrase.words = layOut(this.reader, kept);
    // With nothing else to go on, the words set aside are the query: `100%`, `export`.
    if (phrase.words.length === 0) phrase.words = layOut(this.reader, tokens);
    if (isLong) this.weighProse(phrase, tokens, terms);
    return phrase;
  }

  private roleOf(tokens: string[], terms: string[], at: number): "word" | "aside" | "business" {
    const term = terms[at] ?? PAUSE;
    const [before = PAUSE, after = PAUSE] = [terms[at - 1], terms[at + 1]];
    // `quality control` and `coffee makers` are things, whatever their words do elsewhere.
    const isTerm = (first: string, second: string, least: number): boolean =>
      first !== PAUSE &&
      second !== PAUSE &&
      (this.headings.find([first, second]).length >= least ||
        this.headings.frequency(first + second) > 0 ||
        this.reader.lexicon.has(`${first} ${second}`, "noun"));
    if (BUSINESS_WORDS.has(term))
      return isTerm(term, after, 1) || (ALSO_THINGS.has(term) && isTerm(before, term, 1)) ? "word" : "business";
    if (!this.uses("sales words and quantities")) return "word";
    const isSalesWord = SALES_WORDS.has(term) || ((term === "high" || term === "top") && SALES_WORDS.has(after));
    if (isSalesWord) return isTerm(term, after, 1) || isTerm(before, term, 2) ? "word" : "aside";
    if (/^\d/.test(term)) return /[a-z]/.test(term) && this.headings.frequency(term) > 0 ? "word" : "aside";
    const isUnit = UNITS.has(term) || UNITS.has(fold(tokens[at] ?? ""));
    return isUnit && /^(\d[\d.]*|fl)$/.test(before) ? "aside" : "word";
  }

  /** In prose, names and the stock words of company profiles say little about the trade. */
  private weighProse(phrase: Phrase, tokens: string[], terms: string[]): void {
    const isName = (surface: string): boolean => /^\p{Lu}\p{Ll}/u.test(surface);
    phrase.corporate = Math.min(
      1,
      (10 * terms.filter((term) => CORPORATE_WORDS.has(term)).length) / (tokens.length + 10),
    );
    const hasSentenceCase =
      phrase.words.filter((word) => /^\p{Ll}/u.test(word.surface)).length > phrase.words.length / 4;
    const namesAreMarked = hasSentenceCase && /[.!]/.test(phrase.text);
    for (const word of phrase.words) {
      if (CORPORATE_WORDS.has(word.term)) word.emphasis = CORPORATE_EMPHASIS;
      else if (namesAreMarked && isName(word.surface)) word.emphasis = 1 - phrase.corporate * (1 - NAME_EMPHASIS);
    }
  }
}
