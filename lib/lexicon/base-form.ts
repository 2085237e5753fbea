import { americanSpelling } from "@/lib/text/american-spelling";
import type { Lexicon } from "./lexicon";

/** These look like plurals, but their singular is another thing. */
const NOT_PLURAL = new Set(
  `glasses goods shorts arms spirits news lens tights briefs pants jeans means series species sales futures data media
  customs checkers overalls slacks sweets greens mains securities`.split(/\s+/),
);

/** Whether WordNet has the word, inflected or not. */
export function isEnglish(lexicon: Lexicon, word: string): boolean {
  return (["noun", "verb", "adjective"] as const).some((part) => lexicon.lemmas(word, part).length > 0);
}

/** The form under which a folded word is indexed: American spelling, and singular. */
export function baseForm(lexicon: Lexicon, word: string): string {
  if (word.length < 3 || !/^[a-z]+$/.test(word)) return word;
  const spelled = americanSpelling(word, (candidate) => isEnglish(lexicon, candidate));
  if (!spelled.endsWith("s")) return lexicon.has(spelled) ? spelled : (lexicon.lemmas(spelled, "noun")[0] ?? spelled);
  if (NOT_PLURAL.has(spelled) || (/(us|is|os|as)$/.test(spelled) && lexicon.has(spelled, "noun"))) return spelled;
  // The plain plural wins over an irregular one: `axes` and `bases` are of `axe` and `base`.
  const lemmas = lexicon.lemmas(spelled, "noun");
  const lemma = lemmas.find((each) => `${each}s` === spelled && !/(ve|she|che|sse|ie)$/.test(each)) ?? lemmas[0];
  if (lemma || spelled.length < 4) return lemma ?? spelled;
  return spelled.replace(/ies$/, "y").replace(/(?<=ch|sh|x|ss)es$|(?<![su])s$/, "");
}
