import type { Heading } from "@/lib/catalog/heading";
import type { Lexicon } from "@/lib/lexicon/lexicon";
import type { MatchOptions, ScoredHeading } from "./ranking";
import { contentWords, stemOf } from "./stems";
import { WordIndex } from "./word-index";

function tally<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Run 1, the benchmark of Jiang 1998, 6.5: the cosine of tf-idf vectors, with query and heading weighted alike. */
export class VectorMatcher {
  private readonly lexicon: Lexicon;
  private readonly headings: readonly Heading[];
  private readonly index: WordIndex;
  private readonly idf = new Map<string, number>();
  private readonly squaredLengths: Float64Array;

  constructor(lexicon: Lexicon, headings: readonly Heading[]) {
    this.lexicon = lexicon;
    this.headings = headings;
    this.index = new WordIndex(lexicon, headings);
    this.squaredLengths = new Float64Array(headings.length);
    for (const stem of this.index.stems()) {
      const counts = tally(this.index.occurrences(stem));
      const idf = Math.log(headings.length / counts.size);
      this.idf.set(stem, idf);
      for (const [position, count] of counts) {
        this.squaredLengths[position] = (this.squaredLengths[position] ?? 0) + (count * idf) ** 2;
      }
    }
  }

  match(query: string, { limit, accepts }: MatchOptions): ScoredHeading[] {
    const products = new Map<number, number>();
    let squaredLength = 0;
    for (const [stem, count] of tally(contentWords(query).map((word) => stemOf(this.lexicon, word)))) {
      const idf = this.idf.get(stem);
      if (!idf) continue;
      squaredLength += (count * idf) ** 2;
      for (const position of this.index.occurrences(stem)) {
        products.set(position, (products.get(position) ?? 0) + count * idf * idf);
      }
    }
    const results: ScoredHeading[] = [];
    for (const [position, product] of products) {
      const heading = this.headings[position];
      if (!heading || accepts?.(heading) === false) continue;
      results.push({ heading, score: product / Math.sqrt(squaredLength * (this.squaredLengths[position] ?? 0)) });
    }
    return results.sort((a, b) => b.score - a.score).slice(0, limit);
  }
}
