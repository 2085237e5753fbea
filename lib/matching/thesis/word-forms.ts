import type { Concept, Lexicon } from "@/lib/lexicon/lexicon";
import { foldPhrase } from "@/lib/text/tokens";

/** The morpheme pattern that the bracketing rule compares. */
export type Shape = "gerund" | "adjective" | "plural" | "singular";

const LONGEST_COLLOCATION = 4;

/** The noun lemmas of a word or collocation, whose last word may be inflected. */
export function nounLemmas(lexicon: Lexicon, term: string): string[] {
  return lexicon.lemmas(foldPhrase(term), "noun");
}

/** Every noun sense of a term, in any of its lemmas. */
export function conceptsOf(lexicon: Lexicon, term: string): Concept[] {
  return nounLemmas(lexicon, term).flatMap((lemma) => lexicon.senses(lemma).map((sense) => sense.concept));
}

function isGerund(lexicon: Lexicon, word: string): boolean {
  if (!/^[a-z-]{3,}ing$/.test(word)) return false;
  return !lexicon.has(foldPhrase(word)) || lexicon.lemmas(word, "verb").some((verb) => verb !== word);
}

export function shapeOf(lexicon: Lexicon, term: string): Shape {
  if (isGerund(lexicon, term)) return "gerund";
  const lemmas = nounLemmas(lexicon, term);
  if (lemmas.length > 0) return lemmas[0] === foldPhrase(term) ? "singular" : "plural";
  if (term.endsWith("ed") || lexicon.has(term, "adjective")) return "adjective";
  return /[^su]s$/.test(term) ? "plural" : "singular";
}

/** Joins the words that WordNet knows as one noun (`telephone booth`), longest first and from the right. */
export function joinCollocations(lexicon: Lexicon, words: readonly string[]): string[] {
  const terms: string[] = [];
  for (let end = words.length; end > 0;) {
    let start = Math.max(0, end - LONGEST_COLLOCATION);
    while (start < end - 1 && nounLemmas(lexicon, words.slice(start, end).join(" ")).length === 0) start++;
    terms.push(words.slice(start, end).join(" "));
    end = start;
  }
  return terms.reverse();
}
