import type { Heading } from "@/lib/catalog/heading";
import { type Engine, fromSource } from "./engine";
import { dot } from "./model/fitted";
import { HEADING_FEATURES } from "./model/heading-ranker";
import type { Phrase } from "./query/query-reader";
import { type ParsedPhrase, parsePhrase } from "./thesis/parser";
import type { PartScore } from "./thesis/scoring";

export type HeadingFeature = (typeof HEADING_FEATURES)[number];

interface Explained extends Heading {
  score: number;
}

export interface DefaultExplanation {
  corrected: string | null;
  /** What each part of the reading holds. */
  reading: Record<"heads" | "modifiers" | "setAside" | "negated" | "businessTypes" | "needs" | "codes", string[]>;
  /** `need` is the text that the heading answers best. Its score rises with the sum of the weighted values. */
  headings: (Explained & { need: string; features: { name: HeadingFeature; value: number; weight: number }[] })[];
}

export interface ThesisExplanation {
  reading: ParsedPhrase;
  /** A score is the weighted average of the parts' similarities. */
  headings: (Explained & { parts: PartScore[] })[];
}

export interface HeadingExplanation {
  default: DefaultExplanation;
  thesis: ThesisExplanation;
}

function explainDefault(engine: Engine, q: string, limit: number): DefaultExplanation {
  const query = engine.parts.queries.read(q);
  const { whole, needs, codes, corrected } = query;
  const { weights } = engine.headingRanker;
  const candidates = (
    codes.length > 0 ? [] : engine.headingRanker.candidates(query, fromSource(undefined), limit)
  ).sort((a, b) => dot(weights, b.features) - dot(weights, a.features));
  const terms = ({ words }: Phrase, isHead: boolean): string[] =>
    codes.length > 0 ? [] : words.filter((word) => word.isHead === isHead).map(({ term }) => term);
  const { results } = engine.headings({ q, limit, model: "default" });
  return {
    corrected,
    reading: {
      heads: terms(whole, true),
      modifiers: terms(whole, false),
      setAside: codes.length > 0 ? [] : whole.setAside,
      negated: whole.negated,
      businessTypes: [...whole.types.keys()],
      needs: needs.map(({ text }) => text),
      codes: codes.length > 0 ? [q] : [],
    },
    headings: results.map(({ code, heading: text, source, score }) => {
      const best = candidates.find(
        ({ heading }) => heading.code === code && heading.text === text && heading.source === source,
      );
      const features = HEADING_FEATURES.map((name, at) => ({
        name,
        value: best?.features[at] ?? 0,
        weight: weights[at] ?? 0,
      }));
      const { text: need } = needs[(best?.reading ?? 0) - 1] ?? whole;
      return {
        code,
        text,
        source,
        score,
        need,
        features: features.filter(({ value, weight }) => value * weight !== 0),
      };
    }),
  };
}

/** How each model reads a phrase, and why its best headings score as they do. */
export function explainHeadings(engine: Engine, q: string, limit: number): HeadingExplanation {
  const thesis = engine.thesisMatcher();
  return {
    default: explainDefault(engine, q, limit),
    thesis: {
      reading: parsePhrase(engine.parts.terms.lexicon, q),
      headings: thesis
        .match(q, { limit })
        .map(({ heading, score }) => ({ ...heading, score, parts: thesis.explain(q, heading) })),
    },
  };
}
