import type { MatcherParts } from "@/lib/matching/model/matcher-parts";
import { CORPORATE_WORDS, SALES_WORDS } from "@/lib/matching/query/trade-words";
import type { Reach } from "@/lib/matching/words/resolver";

const SYNONYMS: Reach = { distant: false, weakest: 0.6 };
const MOST_CHARACTERS = 1500;
const MOST_TERMS = 40;

/** A text's first terms, each with its rarity among the headings. A word that no heading has names no trade. */
function weighedTerms({ terms, evidence: { index } }: MatcherParts, text: string): Map<string, number> {
  const telling = [...new Set(terms.read(text.slice(0, MOST_CHARACTERS)))].filter(
    (term) => index.passages.frequency(term) > 0 && !CORPORATE_WORDS.has(term) && !SALES_WORDS.has(term),
  );
  return new Map(telling.slice(0, MOST_TERMS).map((term) => [term, index.rarityOf(term)]));
}

function lengthOf(vector: Map<string, number>): number {
  return Math.hypot(...vector.values());
}

/** Compares texts with one, from 0 to 1: the cosine of their terms by idf, where a synonym is a weaker match. */
export function wordLikeness(parts: MatcherParts, text: string): (other: string) => number {
  const own = weighedTerms(parts, text);
  const matchesOf = parts.resolver.memoFor(parts.evidence.index.passages, SYNONYMS);
  return (otherText) => {
    const other = weighedTerms(parts, otherText);
    let product = 0;
    for (const [term, weight] of own) {
      // Matches come strongest first.
      const match = matchesOf(term).find(({ terms }) => terms.every((each) => other.has(each)));
      if (match) product += match.strength * weight * Math.min(weight, other.get(match.terms.at(-1) ?? "") ?? 0);
    }
    return product === 0 ? 0 : Math.min(1, product / (lengthOf(own) * lengthOf(other)));
  };
}
