import { placeName } from "@/lib/geography/address";
import { KM_PER_MILE } from "@/lib/geography/distance";
import { locationText } from "@/lib/geography/location-text";
import { findRadii } from "@/lib/geography/radius";
import type { Step } from "./answer";
import type { Filter, PlaceFilter } from "./filters";
import type { ListingIndex } from "./listing-index";
import type { Span } from "./operators";
import { lifting, type Select, type Selection } from "./selection";
import { wordsChip } from "./wording";

type Move = Omit<Step, "count">;

const RADII = [25, 50, 100, 250, 500, 1000];

/** The same centres with a longer radius, in the buyer's own unit. */
function widerRadii(location: string): Move[] {
  const typed = findRadii(location);
  const [unit, km] = typed.some(({ label }) => label.endsWith("km")) ? ["km", 1] : ["miles", KM_PER_MILE];
  const spans = typed.length > 0 ? typed : [{ start: 0, end: 0 }];
  return RADII.filter((radius) => typed.every((each) => radius * km > each.km)).map((radius) => {
    const widen = (text: string, { start, end }: Span): string =>
      `${text.slice(0, start)}within ${radius} ${unit} of ${text.slice(end).trimStart()}`.trim();
    return { label: `Search within ${radius} ${unit}`, fields: { location: spans.reduceRight(widen, location) } };
  });
}

/** A longer radius; or from a city to its region, and from either to the country. */
function widerPlaces(index: ListingIndex, { reading, chip }: PlaceFilter): Move[] {
  if (findRadii(chip.text).length > 0) return widerRadii(chip.text);
  const [first] = reading.places;
  if (first === undefined) return reading.centre ? widerRadii(chip.text) : [];
  if (reading.names.length !== 1) return [];
  const { region, country } = index.places.place(first);
  return [{ region, country }, { country }]
    .filter((place) => Object.values(place).every(Boolean))
    .map((place) => ({ label: `Search all of ${placeName(place)}`, fields: { location: locationText(place) } }));
}

/** The ways to loosen the words, each from the shortest step to the longest. */
function looserWords(index: ListingIndex, { industry, product, wordings, role }: Selection): Move[][] {
  const lineage = index.engine.parts.catalog.sic.lineage((industry ?? product)?.relevance.matched[0]?.code ?? "");
  const broader = lineage
    .slice(1, -1)
    .map(({ code, title }) => ({ label: `Search all of ${title}`, fields: { industry: `SIC ${code}`, product: "" } }));
  const halves = [
    [{ label: "Search the industry without the product", fields: { product: "" } }],
    wordsChip(wordings.industry).map(({ without }) => ({
      label: "Search for the product in every industry",
      fields: without,
    })),
  ];
  const suppliers: Move[] = role === "wanted" ? [{ label: "Search for suppliers instead", fields: { find: "" } }] : [];
  return [...(industry && product ? halves : []), broader, suppliers];
}

function unmatched({ industry, product, role }: Selection): string {
  const [asked, within] = [product ?? industry, product && industry].map((field) => field?.query.typed);
  const where = within ? ` in the industry “${within}”` : "";
  if (role === "sold") return asked ? `No company${where} matches “${asked}”.` : "The directory has no companies yet.";
  if (product) return `No company${where} lists “${asked}” as wanted.`;
  return `No company${asked ? ` in the industry “${asked}”` : ""} lists a product as wanted.`;
}

/**
 * The filter to blame for an empty result. Best is one that no match passes and whose removal is enough; then the
 * last whose removal is enough; then the one at which the matches ran out.
 */
function culpritOf(selection: Selection): Filter | undefined {
  const { filters, narrow, scores } = selection;
  if (scores.listings.length === 0) return undefined;
  const decisive = filters.filter((filter) => lifting(selection, (other) => other === filter).length > 0);
  return (
    decisive.find((filter) => narrow([filter]).length === 0) ??
    decisive.at(-1) ??
    filters.find((_, at) => narrow(filters.slice(0, at + 1)).length === 0)
  );
}

function blame({ narrow }: Selection, culprit: Filter): string {
  const isAlone = narrow([culprit]).length === 0;
  return isAlone ? `No company fits ${culprit.name}.` : `No company fits both ${culprit.name} and the other filters.`;
}

/**
 * For a search that found nothing: what emptied it and, of each way to loosen it, the shortest step that finds
 * something. For any other: the steps that drop a requirement which left suppliers out.
 */
export function relax(
  index: ListingIndex,
  selection: Selection,
  select: Select,
): { emptiedBy: string | null; relaxations: Step[] } {
  const { fields, filters, place, listings } = selection;
  const firstGain = (moves: Move[]): Step[] => {
    for (const move of moves) {
      const count = select({ ...fields, ...move.fields }).listings.length;
      if (count > listings.length) return [{ ...move, count }];
    }
    return [];
  };
  const waysPast = (filter: Filter): Move[][] => [
    filter === place && lifting(selection, (other) => other === place).length > 0 ? widerPlaces(index, place) : [],
    [{ label: filter.removal, fields: filter.chip.without }],
  ];
  if (listings.length > 0) {
    const judged = lifting(selection, ({ chip }) => chip.kind === "requirement");
    const isFailed = ({ chip, keep }: Filter): boolean =>
      chip.kind === "requirement" && keep(judged).length < judged.length;
    return { emptiedBy: null, relaxations: filters.filter(isFailed).flatMap(waysPast).flatMap(firstGain) };
  }

  const culprit = culpritOf(selection);
  const ordered = culprit ? [culprit, ...filters.filter((filter) => filter !== culprit)] : [];
  const steps = [...ordered.flatMap(waysPast), ...looserWords(index, selection)].flatMap(firstGain);
  const bare: Move = {
    label: "Remove all the filters",
    fields: Object.fromEntries(
      filters.map(({ chip: { field } }) => [
        field,
        field === "industry" || field === "product" ? selection.wordings[field].words : "",
      ]),
    ),
  };
  return {
    emptiedBy: culprit ? blame(selection, culprit) : unmatched(selection),
    relaxations: steps.length > 0 || !culprit ? steps : firstGain([bare]),
  };
}
