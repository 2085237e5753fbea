import type { Industry } from "@/lib/catalog/sic-tree";
import { foldPhrase } from "@/lib/text/tokens";
import type { Lesson } from "./lesson";
import type { IndustryRanker, Verdict } from "./model/industry-ranker";
import type { MatcherParts } from "./model/matcher-parts";
import type { Query } from "./query/query-reader";
import type { Classification, Suggestion } from "./requests";

/** From this confidence on, first suggestions are right more than 85 times in 100. */
const ACCEPT_FROM = 0.82;
/** Below both of these, the likeliest industry is a guess. */
const LEAST_CONFIDENCE = 0.12;
const LEAST_WORDS_COVERED = 0.5;
/** A secondary industry needs this confidence, and a heading of its own that the text all but spells out. */
const SECONDARY_CONFIDENCE = 0.1;
const SECONDARY_COVERED = 0.8;

function certain(industry: Industry, confidence: number): Verdict {
  return { industry, chance: confidence, confidence, fit: 1, wordsCovered: 1, support: [] };
}

/** What people put in a cell when they have nothing to say. */
const PLACEHOLDER = /^(n ?a|none|null|unknown|tbd|tba|other|not applicable|not available)$/;

/** Whether the likeliest industry is more than a guess. */
function isGrounded({ whole }: Query, verdict: Verdict | undefined): boolean {
  if (!verdict || (whole.words.length < 3 && PLACEHOLDER.test(foldPhrase(whole.text)))) return false;
  return verdict.confidence >= LEAST_CONFIDENCE || verdict.wordsCovered >= LEAST_WORDS_COVERED;
}

/** The verdicts after the first that rest on words which no likelier industry has claimed. */
export function secondaries(verdicts: readonly Verdict[]): Set<Verdict> {
  const found = new Set<Verdict>();
  const claimed = [verdicts[0]?.support[0]?.terms ?? []];
  for (const verdict of verdicts.slice(1)) {
    const { covered = 0, terms = [] } = verdict.support[0] ?? {};
    if (verdict.confidence < SECONDARY_CONFIDENCE || covered < SECONDARY_COVERED) continue;
    if (
      claimed.some(
        (taken) => terms.every((term) => taken.includes(term)) || taken.every((term) => terms.includes(term)),
      )
    )
      continue;
    found.add(verdict);
    claimed.push(terms);
  }
  return found;
}

/** Says which industries a text is of: by a code typed, by a correction taught, or by the model. */
export class Classifier {
  private readonly parts: MatcherParts;
  private readonly ranker: IndustryRanker;
  private readonly corrections: Map<string, string>;

  constructor(parts: MatcherParts, ranker: IndustryRanker, lessons: readonly Lesson[]) {
    this.parts = parts;
    this.ranker = ranker;
    this.corrections = new Map(
      lessons.filter(({ kind }) => kind === "correction").map(({ text, code }) => [foldPhrase(text), code]),
    );
  }

  /** The likeliest first; none when even that is a guess. */
  verdicts(query: Query): Verdict[] {
    const verdicts = query.codes.length > 0 ? this.ofCodes(query) : this.ranker.rankQuery(query);
    const taught =
      this.corrections.size > 0 && this.parts.catalog.sic.industry(this.corrections.get(foldPhrase(query.typed)) ?? "");
    if (taught) return [certain(taught, 1), ...verdicts.filter(({ industry }) => industry !== taught)];
    return isGrounded(query, verdicts[0]) ? verdicts : [];
  }

  classify(query: Query, limit: number): Pick<Classification, "suggestions" | "decision"> {
    const verdicts = this.verdicts(query).slice(0, limit);
    const secondary = secondaries(verdicts);
    const confidence = verdicts[0]?.confidence;
    return {
      suggestions: verdicts.map((verdict) => this.suggestion(verdict, secondary.has(verdict))),
      decision: confidence === undefined ? "none" : confidence >= ACCEPT_FROM ? "accept" : "review",
    };
  }

  /** A code's industries share its certainty. */
  private ofCodes({ codes }: Query): Verdict[] {
    const best = new Map<Industry, number>();
    for (const nodes of codes) {
      const weights = [...nodes].flatMap(([code, weight]) =>
        this.parts.catalog.sic.industriesUnder(code).map((industry) => ({ industry, weight })),
      );
      const total = weights.reduce((sum, { weight }) => sum + weight, 0);
      for (const { industry, weight } of weights) best.set(industry, Math.max(best.get(industry) ?? 0, weight / total));
    }
    return [...best].map(([industry, share]) => certain(industry, share)).sort((a, b) => b.confidence - a.confidence);
  }

  private suggestion({ industry, confidence, support }: Verdict, secondary: boolean): Suggestion {
    const strongest = support[0]?.strength ?? 0;
    return {
      code: industry.code,
      title: industry.title,
      confidence: Number(confidence.toFixed(3)),
      naics: industry.naics.map((code) => ({ code, title: this.parts.catalog.naics.title(code) ?? code })),
      evidence: support
        .filter(({ strength }) => strength >= strongest / 2)
        .map(({ heading }) => ({ heading: heading.text, source: heading.source })),
      secondary,
    };
  }
}
