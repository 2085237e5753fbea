import { type Dictionary, usesOf } from "@/lib/lexicon/dictionary";
import type { Lexicon } from "@/lib/lexicon/lexicon";
import { isFunctionWord, setOf } from "@/lib/text/function-words";
import { fold, wordsAndPauses } from "@/lib/text/tokens";
import { lemmasOf } from "./word-forms";

export interface FoundNoun {
  /** As typed. */
  word: string;
  lemma: string;
}

const DETERMINERS = setOf("a an the this these those my your his her its our their each every of");
/** A word after one of these is a verb. */
const BEFORE_VERBS = setOf("i we you he she it they who will can would should could may might must not");
/** WordNet lists these as nouns, which in a sentence they seldom are. */
const SELDOM_NOUNS = setOf("it will can am us why out up down now");
/** The share of a word's uses in SemCor that must be as a noun, unless a determiner marks it as one. */
const NOUN_SHARE = 0.3;

/** A sentence's nouns, by each word's commonest part of speech and its neighbours. Two words may make one noun. */
export function findNouns(lexicon: Lexicon, dictionary: Dictionary, sentence: string): FoundNoun[] {
  const tokens = wordsAndPauses(sentence);
  const folded = tokens.map(fold);
  const isContent = (word = ""): boolean => /^\p{L}{2}/u.test(word) && !isFunctionWord(word) && !SELDOM_NOUNS.has(word);
  const nounLemma = (word: string): string | undefined =>
    lemmasOf(lexicon, word).find((lemma) => lexicon.has(lemma, "noun"));

  function isUsedAsNoun(lemma: string, at: number): boolean {
    const [before = "", word = "", after] = [folded[at - 1], folded[at], folded[at + 1]];
    if (BEFORE_VERBS.has(before)) return false;
    if (DETERMINERS.has(before) && !(isContent(after) && lexicon.has(word, "adjective"))) return true;
    const readings = new Set([lemma, ...lexicon.lemmas(word, "verb"), ...lexicon.lemmas(word, "adjective")]);
    const uses = [...readings].reduce((sum, each) => sum + dictionary.uses(lexicon.numberOf(each) ?? -1), 0);
    return usesOf(lexicon.senses(lemma)) >= NOUN_SHARE * uses;
  }

  const nouns: FoundNoun[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (!isContent(folded[at])) continue;
    const pair = tokens.slice(at, at + 2).join(" ");
    const compound = isContent(folded[at + 1]) ? nounLemma(pair) : undefined;
    const word = tokens[at] ?? "";
    const lemma = nounLemma(word);
    if (compound) {
      nouns.push({ word: pair, lemma: compound });
      at++;
    } else if (lemma && isUsedAsNoun(lemma, at)) nouns.push({ word, lemma });
  }
  return nouns;
}
