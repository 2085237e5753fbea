import { baseForm } from "@/lib/lexicon/base-form";
import type { Lexicon, Sense } from "@/lib/lexicon/lexicon";
import type { PartOfSpeech } from "@/lib/lexicon/tables";
import { foldPhrase } from "@/lib/text/tokens";

function lemmasAs(lexicon: Lexicon, form: string, part: PartOfSpeech): string[] {
  const plain = [...new Set([baseForm(lexicon, form), form])].filter((lemma) => lexicon.has(lemma, part));
  return plain.length > 0 ? plain : lexicon.lemmas(form, part).slice(0, 1);
}

/** The lemmas that a word as typed stands for: those of a noun, or else of a verb or an adjective. */
export function lemmasOf(lexicon: Lexicon, word: string): string[] {
  const form = foldPhrase(word);
  const nouns = lemmasAs(lexicon, form, "noun");
  if (nouns.length > 0) return nouns;
  if (lexicon.has(form)) return [form];
  return [...new Set([...lemmasAs(lexicon, form, "verb"), ...lemmasAs(lexicon, form, "adjective")])];
}

/** A word's noun senses, commonest first within each of its lemmas. */
export function nounSenses(lexicon: Lexicon, word: string): Sense[] {
  const senses = lemmasAs(lexicon, foldPhrase(word), "noun").flatMap((lemma) => lexicon.senses(lemma));
  return senses.filter(({ concept }, at) => senses.findIndex((sense) => sense.concept === concept) === at);
}
