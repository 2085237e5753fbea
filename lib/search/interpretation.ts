import type { Fallback, FieldReading, Interpretation, Step } from "./answer";
import type { FieldMatch } from "./field-match";
import type { Filters } from "./filters";

const MOST_INDUSTRIES = 6;

const FALLBACK_NOTES: Record<Fallback, string> = {
  no_heading: "No industry matches those words, so products were searched across the whole directory.",
  no_companies: "No company is filed under that industry, so products were searched across the whole directory.",
  few_companies: "Only a few companies are filed under that industry, so all are shown, the closest products first.",
};

function readingOf(field: FieldMatch | undefined): FieldReading | null {
  if (!field) return null;
  const { corrected, needs, whole, codes } = field.query;
  const isKept = (word: string): boolean => whole.words.some(({ surface }) => surface === word);
  return {
    corrected,
    needs: needs.map(({ text }) => text),
    setAside: codes.length > 0 ? [] : whole.setAside.filter((word) => !isKept(word)),
    industries: field.relevance.matched.slice(0, MOST_INDUSTRIES),
  };
}

/** How the query was understood. */
export function interpret(
  fields: { industry?: FieldMatch; product?: FieldMatch },
  filters: Filters,
  fallback: Fallback | null,
  alternatives: Step[],
): Interpretation {
  const unknown = (filters.place?.reading.unknown ?? []).map(
    (name) => `The directory knows no place called “${name}”.`,
  );
  return {
    industry: readingOf(fields.industry),
    product: readingOf(fields.product),
    location: filters.place ? { places: filters.place.reading.names, alternatives } : null,
    sic: (filters.sic?.nodes ?? []).map(({ code, title }) => ({ code, title })),
    fallback,
    notes: [...(fallback ? [FALLBACK_NOTES[fallback]] : []), ...unknown],
  };
}
