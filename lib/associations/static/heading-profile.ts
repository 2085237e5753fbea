import type { Industry } from "@/lib/catalog/sic-tree";
import type { HeadingIndex } from "@/lib/matching/model/heading-index";
import { ACTIVITY_WORDS, BUSINESS_WORDS } from "@/lib/matching/query/trade-words";

/** What the headings of a SIC node speak of. Its size is bounded, and with it the work of comparing it. */
export interface HeadingProfile {
  /** The weightiest terms by tf-idf, as a part of a vector of length 1. */
  terms: { term: string; weight: number; isShown: boolean }[];
  /** Its headings, the most central first, each with the terms that name its goods. */
  goods: { text: string; terms: string[] }[];
}

const MOST_TERMS = 70;
const MOST_GOODS = 60;
/** The entries read for a node: shared out among its industries, whose entries begin with the most central. */
const MOST_ENTRIES = 1000;

export function namesActivity(term: string): boolean {
  return ACTIVITY_WORDS.has(term) || BUSINESS_WORDS.has(term);
}

/** A passage's terms less those that say what is done with the goods: `truck` for "truck repair". */
export function goodsIn({ passages }: HeadingIndex, passage: number): string[] {
  const terms: string[] = [];
  for (const number of passages.termsOf(passage)) {
    const term = passages.term(number);
    if (term && !namesActivity(term)) terms.push(term);
  }
  return terms;
}

/** Passages lie in the order of their industries. */
function firstPassageOf(index: HeadingIndex, industry: number): number {
  let [low, high] = [0, index.industryOf.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (index.industryOf.at(middle) < industry) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function headingProfile(index: HeadingIndex, industries: readonly Industry[]): HeadingProfile {
  const counts = new Map<number, number>();
  const shown = new Set<number>();
  const headings: { passage: number; rank: number; text: string }[] = [];
  for (const industry of industries) {
    const position = index.codes.indexOf(Number(industry.code));
    const first = firstPassageOf(index, position);
    const end = Math.min(firstPassageOf(index, position + 1), first + MOST_ENTRIES / industries.length);
    for (let passage = first; passage < end; passage++) {
      const heading = index.headings[passage];
      for (const term of index.passages.termsOf(passage)) {
        if (term < 0) continue;
        counts.set(term, (counts.get(term) ?? 0) + 1);
        if (heading) shown.add(term);
      }

      if (heading && heading.source !== "sic-title")
        headings.push({ passage, rank: passage - first, text: heading.text });
    }
  }
  const weights = [...counts].map(([term, count]) => ({
    term,
    weight: (1 + Math.log(count)) * (index.rarity[term] ?? 0),
  }));
  const length = Math.sqrt(weights.reduce((sum, { weight }) => sum + weight ** 2, 0));
  return {
    terms: weights
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_TERMS)
      .map(({ term, weight }) => ({
        term: index.passages.term(term),
        weight: weight / length,
        isShown: shown.has(term),
      })),
    goods: headings
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_GOODS)
      .map(({ passage, text }) => ({ text, terms: goodsIn(index, passage) })),
  };
}
