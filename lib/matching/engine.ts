import { type Heading, NO_REFERENCE_DATA, type ReferenceData } from "@/lib/catalog/heading";
import { GOODS_TYPES } from "@/lib/catalog/industry-type";
import type { Industry } from "@/lib/catalog/sic-tree";
import { Classifier } from "./classifier";
import { fileCompany } from "./filer";
import type { FileCompany } from "./filing";
import { GoodsFinder } from "./goods-finder";
import type { Lesson } from "./lesson";
import { type Fitted, readFitted } from "./model/fitted";
import { type HeadingFilter, HeadingRanker } from "./model/heading-ranker";
import { IndustryRanker } from "./model/industry-ranker";
import { assembleParts, type MatcherParts } from "./model/matcher-parts";
import type { Query } from "./query/query-reader";
import type { Classification, ClassifyRequest, HeadingAnswer, HeadingRequest } from "./requests";
import type { ScoredHeading } from "./thesis/ranking";
import { ThesisMatcher } from "./thesis/thesis-matcher";
import { VectorMatcher } from "./thesis/vector-matcher";

const GOODS_SUGGESTED = 3;
const TRADE_TERMS = 5;
const WARM_UP_STRIDE = 6;

/** The manual's headings include its industry titles. */
export function fromSource(source: HeadingRequest["source"]): HeadingFilter {
  return (heading) =>
    !source || heading.source === source || (source === "sic-manual" && heading.source === "sic-title");
}

/** The heading matchers and the classifier, over the built-in catalogue and whatever packs and lessons are given. */
export class Engine {
  readonly parts: MatcherParts;
  readonly classifier: Classifier;
  readonly headingRanker: HeadingRanker;
  readonly reference: ReferenceData;
  private readonly classic = new Map<string, ThesisMatcher | VectorMatcher>();
  private goodsFinder: GoodsFinder | undefined;
  private goodsTitles: Map<string, string> | undefined;

  /** An evaluation passes `parts` and `fitted` of its own, to leave a signal or a fold out. */
  constructor(
    reference: ReferenceData = NO_REFERENCE_DATA,
    lessons: readonly Lesson[] = [],
    {
      parts = assembleParts(reference, lessons),
      fitted = readFitted(),
    }: { parts?: MatcherParts; fitted?: Fitted } = {},
  ) {
    const industries = new IndustryRanker(parts.evidence, fitted);
    this.parts = parts;
    this.reference = reference;
    this.classifier = new Classifier(parts, industries, lessons);
    this.headingRanker = new HeadingRanker(parts, industries, fitted.headings);
  }

  readonly fileCompany: FileCompany = (company) => fileCompany(this.parts, this.classifier, company);

  headings({ q, limit, source, model }: HeadingRequest): HeadingAnswer {
    const query = model === "default" ? this.parts.queries.read(q) : undefined;
    const scored = query
      ? this.defaultHeadings(query, limit, source)
      : this.classicMatcher(model, source).match(q, { limit });
    return {
      results: scored.map(({ heading: { code, text, source }, score }) => ({
        code,
        heading: text,
        source,
        score: Number(score.toFixed(4)),
      })),
      corrected: query?.corrected ?? null,
    };
  }

  classify({ text, limit }: ClassifyRequest): Classification {
    const query = this.parts.queries.read(text);
    const { suggestions, decision } = this.classifier.classify(query, limit);
    const industry = this.parts.catalog.sic.industry(suggestions[0]?.code ?? "");
    const namesGoods =
      industry && GOODS_TYPES.has(industry.type) && query.codes.length === 0 && query.whole.corporate < 0.3;
    return {
      suggestions,
      decision,
      goods: namesGoods ? this.goodsFor(query, industry) : [],
      corrected: query.corrected,
    };
  }

  /**
   * Does the vocabulary's semantic work, and gets the code compiled, before any query needs it. Each step is short,
   * so that a server can take them between requests.
   */
  *warmUp(): Generator<void> {
    const { passages, industries } = this.parts.evidence.index;
    for (const { terms } of industries.filter((_, at) => at % WARM_UP_STRIDE === 0)) {
      const [first, second, third = ""] = terms;
      for (const q of [
        `${first} and ${second}`,
        `${third.slice(0, 2)}${third.slice(3)}`,
        `${first} - ${terms.at(-1)}`,
      ]) {
        this.headings({ q, limit: 10, model: "default" });
        yield;
      }
      this.classify({ text: terms.join(", "), limit: 5 });
      yield;
    }
    for (let term = 0; term < passages.vocabularySize; term++) {
      this.headingRanker.prepare(passages.term(term));
      yield;
    }
  }

  headingsFrom(source: HeadingRequest["source"]): Heading[] {
    return this.parts.evidence.index.headings.filter((heading) => heading !== undefined).filter(fromSource(source));
  }

  /** The `thesis` model over the headings of every source. */
  thesisMatcher(): ThesisMatcher {
    return this.classicMatcher("thesis", undefined) as ThesisMatcher;
  }

  /** The title of a Harmonized System code, or of the nearest code above it that is known. */
  goodsTitle(code: string): string | undefined {
    this.goodsTitles ??= new Map([
      ...Object.entries(this.parts.catalog.goodsChapters),
      ...this.reference.goods.map((each): [string, string] => [each.code, each.text]),
    ]);
    const digits = code.replace(/\D/g, "");
    return [6, 4, 2].map((length) => this.goodsTitles?.get(digits.slice(0, length))).find(Boolean);
  }

  private goodsFor(query: Query, industry: Industry): Classification["goods"] {
    this.goodsFinder ??= new GoodsFinder(this.parts, this.reference.goods);
    const finder = this.goodsFinder;
    const trade = industry.terms.slice(0, TRADE_TERMS).join(", ");
    const found = query.isList
      ? query.needs.flatMap((need) => finder.suggest(need, need.text, 1))
      : finder.suggest(query.whole, trade, GOODS_SUGGESTED);
    return [...new Set(found)].map(({ code, text }) => ({ code, title: text }));
  }

  private defaultHeadings(query: Query, limit: number, source: HeadingRequest["source"]): ScoredHeading[] {
    if (query.codes.length === 0) return this.headingRanker.match(query, limit, fromSource(source));
    // A code gives its industries' titles, then their other headings.
    const verdicts = this.classifier.verdicts(query);
    const scores = new Map(
      verdicts.map(({ industry, chance }) => [industry.code, chance / (verdicts[0]?.chance ?? 1)]),
    );
    return this.headingsFrom(source)
      .filter(({ code }) => scores.has(code))
      .map((heading) => ({
        heading,
        score: (scores.get(heading.code) ?? 0) * (heading.source === "sic-title" ? 1 : 0.5),
      }))
      .sort((a, b) => b.score - a.score)
      .slice(0, limit);
  }

  /** Built on first use, and for each source apart: their word weights come from the headings that they search. */
  private classicMatcher(
    model: HeadingRequest["model"],
    source: HeadingRequest["source"],
  ): ThesisMatcher | VectorMatcher {
    const key = `${model} ${source}`;
    const Matcher = model === "thesis" ? ThesisMatcher : VectorMatcher;
    return this.classic.getOrInsertComputed(
      key,
      () => new Matcher(this.parts.terms.lexicon, this.headingsFrom(source)),
    );
  }
}
