import { isEnglish } from "@/lib/lexicon/base-form";
import { fold } from "@/lib/text/tokens";
import type { PassageIndex } from "../words/passage-index";
import { PAUSE, type TermReader } from "../words/term-reader";

/** Words of this length or more may hold two slips. */
const LONG_WORD = 8;

function inflectLike(typed: string, term: string, repaired: string): string {
  if (typed === term || repaired.endsWith("s")) return repaired;
  return /[^aeiou]y$/.test(repaired)
    ? `${repaired.slice(0, -1)}ies`
    : repaired.replace(/(ch|sh|x)?$/, (end) => (end ? `${end}es` : "s"));
}

/**
 * The text with each word that neither English nor any index knows replaced by the likeliest indexed one: the fewest
 * slips first, then one that stands beside a neighbouring word somewhere, then the commonest.
 */
export function repairSpelling(reader: TermReader, indexes: readonly PassageIndex[], text: string): string {
  const terms = reader.read(text);
  const count = (phrase: string[]): number => indexes.reduce((sum, index) => sum + index.find(phrase).length, 0);
  return text.replace(/[\p{L}\p{N}'’]+/gu, (surface) => {
    const typed = fold(surface);
    const [term = PAUSE, ...more] = reader.termsOfWord(surface);
    if (!/^[a-z]{4,30}$/.test(typed) || term === PAUSE || more.length > 0) return surface;
    if (count([term]) > 0 || isEnglish(reader.lexicon, term)) return surface;
    for (let cut = 3; cut <= term.length - 3; cut++)
      if (count([term.slice(0, cut), term.slice(cut)]) > 0) return surface;

    const at = terms.indexOf(term);
    const [best] = indexes
      .flatMap((index) => index.speller.near(term, term.length >= LONG_WORD ? 2 : 1))
      .filter(({ word, edits }) => word[0] === term[0] || (edits === 1 && term.length > 5))
      .map(({ word, edits }) => {
        const beside = count([terms[at - 1] ?? PAUSE, word]) + count([word, terms[at + 1] ?? PAUSE]);
        return { word, likelihood: -8 * edits + (beside > 0 ? 5 : 0) + Math.log(count([word])) };
      })
      .sort((a, b) => b.likelihood - a.likelihood);
    return best ? inflectLike(typed, term, best.word) : surface;
  });
}
