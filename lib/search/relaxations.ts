import { placeName } from "@/lib/geography/address";
import { locationText } from "@/lib/geography/location-text";
import type { Step } from "./answer";
import { type Filter, type PlaceFilter, passing } from "./filters";
import type { ListingIndex } from "./listing-index";
import { lifting, type Select, type Selection } from "./selection";
import { wordsChip } from "./wording";

type Move = Omit<Step, "count">;

const KM_PER_MILE = 1.609344;
const RADII = [25, 50, 100, 250, 500, 1000];
const RADIUS = /(?<![\d.,])\d[\d.,]*[\s-]*(?:(miles?|mi)|kms?|kilomet(?:er|re)s?)\b/i;

/** The same centre with a longer radius, in the buyer's own unit. */
function widerRadii(location: string, radiusKm: number): Move[] {
  const typed = RADIUS.exec(location);
  const [unit, km] = typed && !typed[1] ? ["km", 1] : ["miles", KM_PER_MILE];
  const centre = location.replace(/^(?:near|around|close to)\s+/i, "");
  return RADII.filter((radius) => radius * km > radiusKm + 1).map((radius) => ({
    label: `Search within ${radius} ${unit}`,
    fields: {
      location: typed ? location.replace(RADIUS, `${radius} ${unit}`) : `within ${radius} ${unit} of ${centre}`,
    },
  }));
}

/** A longer radius; or from a city to its region, and from either to the country. */
function widerPlaces(index: ListingIndex, { reading, chip }: PlaceFilter): Move[] {
  if (reading.radiusKm) return widerRadii(chip.text, reading.radiusKm);
  const [first] = reading.places;
  if (first === undefined) return reading.centre ? widerRadii(chip.text, 0) : [];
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
  const { filters } = selection;
  const matches = selection.scores.listings.view();
  if (matches.length === 0) return undefined;
  const decisive = filters.filter((filter) => lifting(selection, (other) => other === filter).length > 0);
  return (
    decisive.find((filter) => !matches.some(filter.passes)) ??
    decisive.at(-1) ??
    filters.find((_, at) => passing(matches, filters.slice(0, at + 1)).length === 0)
  );
}

function blame({ scores, filters }: Selection, culprit: Filter): string {
  const isAlone = filters.length === 1 || !scores.listings.view().some(culprit.passes);
  return `No company is left after ${culprit.name}${isAlone ? "" : ", together with the other filters"}.`;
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
    place && filter === place ? widerPlaces(index, place) : [],
    [{ label: filter.removal, fields: filter.chip.without }],
  ];
  if (listings.length > 0) {
    const isFailed = (filter: Filter): boolean =>
      filter.chip.kind === "requirement" &&
      lifting(selection, (other) => other.chip.kind === "requirement").some((listing) => !filter.passes(listing));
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
