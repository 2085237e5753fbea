import { isFunctionWord } from "@/lib/text/function-words";
import { words } from "@/lib/text/tokens";
import type { Lexicon } from "./lexicon";

/** Turns a text into the numbers of its content words' lemmas. A noun of two words follows the two. */
export type LemmaReader = (text: string) => number[];

/** A form of several lemmas, such as `leaves`, is read as the one that `uses` finds commonest. */
export function lemmaReader(lexicon: Lexicon, uses: (lemma: number) => number): LemmaReader {
  const known = new Map<string, number | undefined>();
  function lemmaOf(word: string): number | undefined {
    if (!known.has(word)) {
      const isContent = word.length > 2 && !isFunctionWord(word) && !/^\d/.test(word);
      const lemmas = (isContent ? (["noun", "verb", "adjective"] as const) : [])
        .flatMap((part) => lexicon.lemmas(word, part))
        .flatMap((lemma) => lexicon.numberOf(lemma) ?? []);
      known.set(word, lemmas.sort((a, b) => uses(b) - uses(a))[0]);
    }
    return known.get(word);
  }
  return (text) => {
    const lemmas: number[] = [];
    let before = "";
    for (const word of words(text)) {
      const lemma = lemmaOf(word);
      if (lemma !== undefined) {
        lemmas.push(lemma);
        const compound = before ? lexicon.numberOf(`${before} ${lexicon.spell([lemma])[0]}`) : undefined;
        if (compound !== undefined) lemmas.push(compound);
      }
      before = lemma === undefined ? "" : word;
    }
    return lemmas;
  };
}
