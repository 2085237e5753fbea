import type { Chip, Fallback, FieldReading, Interpretation, Step } from "./answer";
import type { FieldMatch } from "./field-match";
import { lifting, type Selection } from "./selection";
import { wordsChip } from "./wording";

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

const PURCHASERS: Chip = {
  kind: "constraint",
  field: "find",
  title: "Find",
  label: "purchasers",
  text: "purchasers",
  without: { find: "" },
};

const CHIP_ORDER: Chip["kind"][] = ["industry", "product", "phrase", "requirement", "exclusion", "place", "constraint"];

function chipsOf({ wordings, filters, role }: Selection): Chip[] {
  return [
    ...[wordings.industry, wordings.product].flatMap(wordsChip),
    ...filters.map(({ chip }) => chip),
    ...(role === "wanted" ? [PURCHASERS] : []),
  ].sort((a, b) => CHIP_ORDER.indexOf(a.kind) - CHIP_ORDER.indexOf(b.kind));
}

function leftOut(count: number, why: string): string[] {
  if (count === 0) return [];
  return [`${count.toLocaleString("en-US")} ${count === 1 ? "company was" : "companies were"} left out for ${why}.`];
}

/** For each constraint, the companies that pass everything else but do not state its figure. */
function unstatedNotes(selection: Selection): string[] {
  const figures = new Map(selection.filters.flatMap(({ chip, figure }) => (figure ? [[chip.field, figure]] : [])));
  return [...figures].flatMap(([field, { name, countStating }]) => {
    const others = lifting(selection, ({ chip }) => chip.field === field);
    return leftOut(others.length - countStating(others), `not stating ${name}`);
  });
}

/** How the query was understood. */
export function interpret(selection: Selection, alternatives: Step[], emptiedBy: string | null): Interpretation {
  const { fields, fallback, listings, wordings } = selection;
  const place = selection.place?.reading;
  const failedRequirements = lifting(selection, ({ chip }) => chip.kind === "requirement").length - listings.length;
  const failed = wordings.product.requirements.length > 1 ? "failing a requirement" : "failing the requirement";
  return {
    fields,
    chips: chipsOf(selection),
    failedRequirements,
    emptiedBy,
    hasDistances: place?.centre !== undefined,
    industry: readingOf(selection.industry),
    product: readingOf(selection.product),
    location: place ? { places: place.names, alternatives } : null,
    sic: (selection.sic?.nodes ?? []).map(({ code, title }) => ({ code, title })),
    fallback,
    notes: [
      ...new Set([
        ...(fallback ? [FALLBACK_NOTES[fallback]] : []),
        ...(place?.unknown ?? []).map((name) => `The directory knows no place called “${name}”.`),
        ...(place?.notes ?? []),
        ...leftOut(failedRequirements, failed),
        ...unstatedNotes(selection),
      ]),
    ],
  };
}
