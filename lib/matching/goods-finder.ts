import type { CodedText } from "@/lib/catalog/heading";
import type { MatcherParts } from "./model/matcher-parts";
import type { Phrase } from "./query/query-reader";
import { seek } from "./query/sought";
import type { Word } from "./query/word";
import { Coverage } from "./words/coverage";
import { PassageIndex } from "./words/passage-index";
import type { Reach } from "./words/resolver";

const REACH: Reach = { distant: false, weakest: 0.5 };
/** A goods heading must hold nearly all of the product's words, or some of them and some of its industry's. */
const NEARLY_ALL = 0.8;
const SOME = 0.3;
const SOME_OF_INDUSTRY = 0.12;
/** A long product text names its product in its first words. */
const MOST_WORDS = 8;

/** Suggests Harmonized System codes for a product, from the goods pack's headings. */
export class GoodsFinder {
  private readonly passages = new PassageIndex();
  private readonly byProduct = new Coverage(this.passages);
  private readonly byIndustry = new Coverage(this.passages);
  private readonly goods: readonly CodedText[];
  private readonly parts: MatcherParts;

  constructor(parts: MatcherParts, goods: readonly CodedText[]) {
    this.parts = parts;
    this.goods = goods.filter(({ code }) => code.length > 2);
    for (const { text } of this.goods) this.passages.add(parts.read(text).terms);
  }

  /** `trade` is what the product's industry is about. It tells steel drums from a band's. */
  suggest(product: Phrase, trade: string, limit: number): CodedText[] {
    const { passages, byProduct, byIndustry } = this;
    this.measure(byProduct, product.words.slice(0, MOST_WORDS));
    this.measure(byIndustry, this.parts.queries.phrase(trade).words);
    const scored = [...byProduct.touched.view()].flatMap((passage) => {
      const [covered, agreeing] = [byProduct.covered(passage), byIndustry.covered(passage)];
      if (covered < (agreeing >= SOME_OF_INDUSTRY ? SOME : NEARLY_ALL)) return [];
      // A goods heading begins with the goods; what comes later is their material, use or exception.
      const prominence =
        1 / (1 + byProduct.firstSlot(passage) / 2) + byProduct.matchedWords(passage) / passages.termsOf(passage).length;
      return { passage, score: covered * (2 + prominence) * (1 + 3 * agreeing) };
    });
    const best = scored.sort((a, b) => b.score - a.score).slice(0, limit);
    return best
      .filter(({ score }) => score >= 0.7 * (best[0]?.score ?? 0))
      .flatMap(({ passage }) => this.goods[passage] ?? []);
  }

  private measure(coverage: Coverage, words: readonly Word[]): void {
    const { passages } = this;
    const rarityOf = (term: string): number =>
      passages.frequency(term) > 0 ? Math.log(2 + passages.size / passages.frequency(term)) : 3;
    coverage.measure(seek(words, passages, this.parts.resolver, REACH, rarityOf));
  }
}
