import { stemmer } from "stemmer";
import { splitIndustryType } from "@/lib/catalog/heading-text";
import type { Lexicon } from "@/lib/lexicon/lexicon";
import { isFunctionWord } from "@/lib/text/function-words";
import { words } from "@/lib/text/tokens";

/** A heading's or query's words, less the stop words and the industry type (Jiang 1998, 6.5). */
export function contentWords(text: string): string[] {
  return words(splitIndustryType(text).text).filter((word) => !isFunctionWord(word));
}

/** What a word shares with its morphological variants. WordNet goes first, for `knives` and `mice`. */
export function stemOf(lexicon: Lexicon, word: string): string {
  return stemmer(lexicon.lemmas(word, "noun")[0] ?? word);
}
