import { placeName } from "@/lib/geography/address";
import { locationText } from "@/lib/geography/location-text";
import type { Step } from "./answer";
import type { FieldMatch } from "./field-match";
import type { Filters } from "./filters";
import type { ListingIndex } from "./listing-index";
import type { SearchFields } from "./query";

type Move = Omit<Step, "count">;

/** From a city to its region, and from either to the country. */
function widerPlaces(index: ListingIndex, filter: Filters["place"]): Move[] {
  const [first] = filter?.reading.places ?? [];
  if (first === undefined || filter?.reading.names.length !== 1) return [];
  const { region, country } = index.places.place(first);
  return [{ region, country }, { country }]
    .filter((place) => Object.values(place).every(Boolean))
    .map((place) => ({ label: `Search all of ${placeName(place)}`, fields: { location: locationText(place) } }));
}

function broaderIndustries(index: ListingIndex, field: FieldMatch | undefined): Move[] {
  const lineage = index.engine.parts.catalog.sic.lineage(field?.relevance.matched[0]?.code ?? "");
  return lineage
    .slice(1, -1)
    .map(({ code, title }) => ({ label: `Search all of ${title}`, fields: { industry: `SIC ${code}`, product: "" } }));
}

/** For a search that found nothing: of each way to loosen it, the shortest step that finds something. */
export function relax(
  index: ListingIndex,
  fields: SearchFields,
  context: { filters: Filters; field?: FieldMatch; count(fields: SearchFields): number },
): Step[] {
  const dropping = (field: keyof SearchFields, label: string): Move[] =>
    fields[field] ? [{ label, fields: { [field]: "" } }] : [];
  const ways = [
    widerPlaces(index, context.filters.place),
    dropping("location", "Search everywhere"),
    dropping("sic", "Remove the industry filter"),
    fields.industry ? dropping("product", "Search the industry without the product") : [],
    fields.product ? dropping("industry", "Search for the product in every industry") : [],
    broaderIndustries(index, context.field),
  ];
  return ways.flatMap((moves) => {
    for (const move of moves) {
      const count = context.count({ ...fields, ...move.fields });
      if (count > 0) return { ...move, count };
    }
    return [];
  });
}
