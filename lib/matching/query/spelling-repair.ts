import { isEnglish } from "@/lib/lexicon/base-form";
import { fold } from "@/lib/text/tokens";
import type { PassageIndex } from "../words/passage-index";
import { PAUSE, type TermReader } from "../words/term-reader";
import { SALES_WORDS } from "./trade-words";

/** Words of this length or more may hold two slips. */
const LONG_WORD = 8;
/** In a text of more terms than this, an unknown word is as likely a brand as a slip. */
const FEW_TERMS = 4;

function inflectLike(typed: string, term: string, repaired: string): string {
  if (typed === term || repaired.endsWith("s")) return repaired;
  if (/[^aeiou]y$/.test(repaired)) return `${repaired.slice(0, -1)}ies`;
  return /(ch|sh|x)$/.test(repaired) ? `${repaired}es` : `${repaired}s`;
}

/**
 * The text with each word that no index knows replaced by the likeliest indexed one: the fewest slips first, then one
 * that stands beside a neighbouring word somewhere, then the commonest. An English word (`ball barings`) or a likely
 * brand is replaced only on a neighbour's evidence.
 */
export function repairSpelling(
  reader: TermReader,
  indexes: readonly PassageIndex[],
  text: string,
  rightlySpelt: ReadonlySet<string>,
): string {
  const terms = reader.read(text);
  const count = (phrase: string[]): number => indexes.reduce((sum, index) => sum + index.find(phrase).length, 0);
  return text.replace(/[\p{L}\p{N}'’]+/gu, (surface) => {
    const typed = fold(surface);
    const [term = PAUSE, ...more] = reader.termsOfWord(surface);
    const at = terms.indexOf(term);
    if (!/^[a-z]{4,30}$/.test(typed) || term === PAUSE || more.length > 0 || at < 0) return surface;
    if (count([term]) > 0 || SALES_WORDS.has(term) || rightlySpelt.has(term)) return surface;
    for (let cut = 3; cut <= term.length - 3; cut++) {
      if (count([term.slice(0, cut), term.slice(cut)]) > 0) return surface;
    }
    const isWord = isEnglish(reader.lexicon, term);
    const needsNeighbour = isWord || terms.length > FEW_TERMS;
    const [best] = [...new Set([term, typed])]
      .flatMap((form) =>
        indexes.flatMap((index) => index.speller.near(form, form.length >= LONG_WORD && !isWord ? 2 : 1)),
      )
      .filter(({ word, edits }) => word[0] === term[0] || (edits === 1 && term.length > 5 && !isWord))
      .flatMap(({ word, edits }) => {
        const isBeside = count([terms[at - 1] ?? PAUSE, word]) + count([word, terms[at + 1] ?? PAUSE]) > 0;
        return needsNeighbour && !isBeside
          ? []
          : { word, likelihood: -8 * edits + (isBeside ? 5 : 0) + Math.log(count([word])) };
      })
      .sort((a, b) => b.likelihood - a.likelihood);
    return best ? inflectLike(typed, term, best.word) : surface;
  });
}
