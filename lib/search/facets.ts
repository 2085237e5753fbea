import type { SearchAnswer, Step } from "./answer";
import { TYPE_SETS } from "./constraints/business-types";
import { SIZE_BANDS } from "./constraints/particulars";
import { rangeLabel } from "./constraints/range";
import { BUSINESS_TYPES, TYPE_LABELS } from "./constraints/type-labels";
import { industryFacet } from "./industry-facet";
import type { ListingIndex } from "./listing-index";
import { placeFacet } from "./place-steps";
import { lifting, type Selection } from "./selection";
import { countPassing, tally } from "./tables/tally";

const MOST_VALUES = 8;

/** A step replaces the type asked for, so the other types are counted as though none had been. */
function typeFacet({ particulars: { types } }: ListingIndex, selection: Selection): Step[] {
  const listings = lifting(selection, ({ chip }) => chip.field === "type");
  return BUSINESS_TYPES.map((type, bit) => ({
    label: TYPE_LABELS[type],
    fields: { type },
    count: countPassing(types, listings, TYPE_SETS, (set) => (set & (1 << bit)) !== 0),
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

function sizeFacet({ particulars: { sizeBands } }: ListingIndex, selection: Selection): Step[] {
  const listings = lifting(selection, ({ chip }) => chip.field === "employees");
  const counts = tally(sizeBands, listings, SIZE_BANDS.length + 1);
  return SIZE_BANDS.map((min, band) => {
    const max = (SIZE_BANDS[band + 1] ?? Number.POSITIVE_INFINITY) - 1;
    const employees = Number.isFinite(max) ? `${min || ""}-${max}` : `${min}+`;
    const label = `${rangeLabel(min, max).replace(/^up/, "Up")} employees`;
    return { label, fields: { employees }, count: counts[band] ?? 0 };
  }).filter(({ count }) => count > 0);
}

/** Each count is the total of the search that its step leads to. */
export function facetsOf(index: ListingIndex, selection: Selection): SearchAnswer["facets"] {
  return {
    industry: industryFacet(index, selection, MOST_VALUES),
    place: placeFacet(index, selection, MOST_VALUES),
    type: typeFacet(index, selection),
    size: sizeFacet(index, selection),
  };
}
