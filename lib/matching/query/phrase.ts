import type { IndustryType } from "@/lib/catalog/industry-type";
import { NEGATIONS } from "@/lib/text/function-words";
import { fold, wordsAndPauses } from "@/lib/text/tokens";
import type { UsesSignal } from "../signals";
import type { PassageIndex } from "../words/passage-index";
import { PAUSE, type TermReader } from "../words/term-reader";
import {
  ACTIVITY_WORDS,
  ALSO_THINGS,
  BUSINESS_VERBS,
  BUSINESS_WORDS,
  CORPORATE_WORDS,
  SALES_WORDS,
  UNITS,
} from "./trade-words";
import { layOut, type Word } from "./word";

/** A text, or one need in it, ready to be matched. */
export interface Phrase {
  text: string;
  words: Word[];
  /** Sales words, quantities and negated words, as typed. */
  setAside: string[];
  /** The terms of what is not wanted: `gloves without latex`. */
  negated: string[];
  /** Kinds of business that are named outright (1) or hinted at (less). */
  types: Map<IndustryType, number>;
  /** Too long to be a phrase: a description. */
  isLong: boolean;
  /** From 0 to 1: how much it reads as an account of a company rather than of a product. */
  corporate: number;
}

/** What tells one word's role from another's. */
export interface PhraseContext {
  reader: TermReader;
  headings: PassageIndex;
  uses: UsesSignal;
}

type Role = "word" | "aside" | "business";

const LONGEST_PHRASE = 16;
/** A description's trade shows well before this many words. */
const MOST_TOKENS = 600;
const HINT = 0.5;
/** A description says what the company does first, and whom it does it for after: a cue halves by this position. */
const CUE_HALVING = 30;
const NAME_EMPHASIS = 0.35;
const CORPORATE_EMPHASIS = 0.15;
/** "can" and "will" where they are plainly not a tin and a testament. */
const AUXILIARIES =
  /\b(?:can|will)(?= (?:be|also|help|not|i|you|we|anyone|someone)\b)|(?<=\b(?:i|we|you|that|which|who) )(?:can|will)\b/gi;
/** A company that says it does one of these is a repairer. */
const MENDING = /(?<=\bwe )(?:rebuild|refurbish|recondition|overhaul|service|fix|mend)\b/gi;
/** In prose, only `IT` is computing. */
const PRONOUN = /\b[Ii]t(?= [a-z])/g;

export function isLongText(text: string): boolean {
  return text.length > 20 * LONGEST_PHRASE || wordsAndPauses(text).filter(Boolean).length > LONGEST_PHRASE;
}

function roleOf({ reader, headings, uses }: PhraseContext, token: string, terms: string[], at: number): Role {
  const term = terms[at] ?? PAUSE;
  const before = terms[at - 1] ?? PAUSE;
  const after = terms[at + 1] ?? PAUSE;
  // `quality control` and `coffee makers` are things, whatever their words do elsewhere.
  const isTerm = (first: string, second: string, least = 1): boolean =>
    first !== PAUSE &&
    second !== PAUSE &&
    (headings.find([first, second]).length >= least ||
      headings.frequency(first + second) > 0 ||
      reader.lexicon.has(`${first} ${second}`, "noun"));
  if (BUSINESS_WORDS.has(term)) {
    const opensTerm = !BUSINESS_WORDS.has(after) && isTerm(term, after);
    return opensTerm || (ALSO_THINGS.has(term) && !BUSINESS_WORDS.has(before) && isTerm(before, term))
      ? "word"
      : "business";
  }
  if (!uses("sales words and quantities")) return "word";
  const isSalesWord = SALES_WORDS.has(term) || ((term === "high" || term === "top") && SALES_WORDS.has(after));
  if (isSalesWord) return isTerm(term, after) || isTerm(before, term, 2) ? "word" : "aside";
  if (/^\d/.test(term)) return /[a-z]/.test(term) && headings.frequency(term) > 0 ? "word" : "aside";
  return /^(\d[\d.]*|fl)$/.test(before) && (UNITS.has(term) || UNITS.has(fold(token))) ? "aside" : "word";
}

function noteCue({ text, types, isLong }: Phrase, term: string, at: number): void {
  const type = BUSINESS_WORDS.get(term) ?? ACTIVITY_WORDS.get(term);
  if (!type) return;
  const isOutright = BUSINESS_WORDS.has(term) || (BUSINESS_VERBS.has(term) && (isLong || /^we /i.test(text)));
  types.set(type, Math.max(types.get(type) ?? 0, (isOutright ? 1 : HINT) / (isLong ? 1 + at / CUE_HALVING : 1)));
}

/** In prose, names and the stock words of company profiles say little about the trade. */
function weighProse(phrase: Phrase, terms: string[]): void {
  phrase.corporate = Math.min(1, (10 * terms.filter((term) => CORPORATE_WORDS.has(term)).length) / (terms.length + 10));
  const hasSentenceCase = phrase.words.filter((word) => /^\p{Ll}/u.test(word.surface)).length > phrase.words.length / 4;
  const namesAreMarked = hasSentenceCase && /[.!]/.test(phrase.text);
  for (const word of phrase.words) {
    if (CORPORATE_WORDS.has(word.term)) word.emphasis = CORPORATE_EMPHASIS;
    else if (namesAreMarked && /^\p{Lu}\p{Ll}/u.test(word.surface))
      word.emphasis = 1 - phrase.corporate * (1 - NAME_EMPHASIS);
  }
}

/** Sorts a text's words into those that decide the match, those that choose the kind of business, and the rest. */
export function readPhrase(context: PhraseContext, text: string): Phrase {
  const isLong = isLongText(text);
  const plain = text
    .replace(AUXILIARIES, " ")
    .replace(MENDING, "repair")
    .replace(/\bother than\b/gi, "except");
  const tokens = wordsAndPauses(isLong ? plain.replace(PRONOUN, ",") : plain).slice(0, MOST_TOKENS);
  const terms = tokens.map((token) => context.reader.termsOfWord(token).join(" ").trim());
  const phrase: Phrase = { text, words: [], setAside: [], negated: [], types: new Map(), isLong, corporate: 0 };
  const kept: string[] = [];
  // A negation reaches to the next pause in a phrase, and over the next word in prose.
  let negatedUntil = -1;
  for (const [at, token] of tokens.entries()) {
    const term = terms[at] ?? PAUSE;
    if (token === PAUSE) negatedUntil = -1;
    else if (kept.length > 0 && NEGATIONS.has(token.toLowerCase())) negatedUntil = isLong ? at + 1 : tokens.length;
    const role = at <= negatedUntil ? "aside" : roleOf(context, token, terms, at);
    if (at <= negatedUntil && term && !isLong) phrase.negated.push(term);
    if (at > negatedUntil && (role === "business" || !BUSINESS_WORDS.has(term))) noteCue(phrase, term, at);
    if (role === "aside") phrase.setAside.push(token);
    if (role === "word") kept.push(token);
    else if (isLong) kept.push(PAUSE);
  }
  phrase.words = layOut(context.reader, kept);
  // With nothing else to go on, the words set aside are the query: `100%`, `export`.
  if (phrase.words.length === 0) phrase.words = layOut(context.reader, tokens);
  if (isLong) weighProse(phrase, terms);
  return phrase;
}
