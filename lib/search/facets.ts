import type { SicLevel, SicNode } from "@/lib/catalog/sic-tree";
import type { Place } from "@/lib/geography/place";
import type { SearchAnswer, Step } from "./answer";
import { BUSINESS_TYPES, TYPE_LABELS } from "./constraints/business-types";
import { UNSTATED } from "./constraints/particulars";
import { rangeLabel } from "./constraints/range";
import { areaOf, type ListingIndex } from "./listing-index";
import { countByPlace, placeStepper } from "./place-steps";
import { lifting, type Selection } from "./selection";

const MOST_VALUES = 8;
/** The least number of employees in each band. */
const SIZE_BANDS = [0, 10, 50, 100, 250, 1000];
const LEVELS: SicLevel[] = ["division", "major_group", "industry_group", "industry"];

function largest<Value>(counts: Iterable<[Value, number]>): [Value, number][] {
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_VALUES);
}

/** The industries among the results, or with no words the next level down. A company counts once in each. */
function industryFacet(index: ListingIndex, { listings, sic: filter, industry, product }: Selection): Step[] {
  const { sic } = index.engine.parts.catalog;
  const below = Math.max(0, ...(filter?.nodes ?? []).map(({ level }) => LEVELS.indexOf(level))) + 1;
  const level = (industry || product ? undefined : LEVELS[below]) ?? "industry";
  const values = (filter ? [...new Set(filter.nodes.flatMap(({ code }) => sic.subtree(code)))] : sic.nodes).filter(
    (node) => node.level === level,
  );
  const valueOfNode = new Int16Array(sic.nodes.length).fill(-1);
  values.forEach(({ code }, value) => {
    for (const node of sic.subtree(code)) valueOfNode[index.filedAt(node.code)?.node ?? -1] = value;
  });
  const counts = new Int32Array(values.length);
  const lastCounted = new Int32Array(values.length).fill(-1);
  const { filingStarts, filingNodes } = index;
  for (const listing of listings) {
    for (let filing = filingStarts.at(listing), end = filingStarts.at(listing + 1); filing < end; filing++) {
      const value = valueOfNode[filingNodes.at(filing)] ?? -1;
      if (value < 0 || lastCounted[value] === listing) continue;
      lastCounted[value] = listing;
      counts[value] = (counts[value] ?? 0) + 1;
    }
  }
  const counted = values
    .map((node, value): [SicNode, number] => [node, counts[value] ?? 0])
    .filter(([, count]) => count > 0);
  return largest(counted).map(([{ code, title }, count]) => ({ label: title, fields: { sic: code }, count }));
}

/** The states, provinces and countries among the results, or their cities where the filter allows no wider choice. */
function placeFacet(index: ListingIndex, selection: Selection): Step[] {
  const { places, areas } = index;
  const filter = selection.place;
  const byPlace = countByPlace(index, selection.listings);
  const byArea = new Int32Array(places.size);
  const cutByFilter = new Set<number>();
  for (let place = 0; place < byPlace.length; place++) {
    const area = areas.at(place);
    byArea[area] = (byArea[area] ?? 0) + (byPlace[place] ?? 0);
    if (filter && !filter.inside[place]) cutByFilter.add(area);
  }
  const found = (counts: Int32Array, isValue: (place: Place) => unknown): [number, number][] => {
    const entries: [number, number][] = [];
    counts.forEach((count, place) => {
      if (count > 0 && isValue(places.place(place))) entries.push([place, count]);
    });
    return entries;
  };
  const wide = found(byArea, areaOf);
  const useAreas = wide.length > 1 && wide.every(([area]) => !cutByFilter.has(area));
  const stepTo = placeStepper(index, selection);
  return largest(useAreas ? wide : found(byPlace, ({ city }) => city))
    .map(([number]) => stepTo((useAreas && areaOf(places.place(number))) || places.place(number)))
    .sort((a, b) => b.count - a.count);
}

/** A step replaces the type asked for, so the other types are counted as though none had been. */
function typeFacet({ particulars: { types } }: ListingIndex, selection: Selection): Step[] {
  const listings = lifting(selection, ({ chip }) => chip.field === "type");
  const bySet = new Int32Array(2 ** BUSINESS_TYPES.length);
  for (let at = 0; at < listings.length; at++) {
    const set = types.at(listings[at] ?? 0);
    bySet[set] = (bySet[set] ?? 0) + 1;
  }
  return BUSINESS_TYPES.map((type, bit) => ({
    label: TYPE_LABELS[type],
    fields: { type },
    count: bySet.reduce((sum, count, set) => (set & (1 << bit) ? sum + count : sum), 0),
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

function sizeFacet({ particulars: { headcounts } }: ListingIndex, selection: Selection): Step[] {
  const listings = lifting(selection, ({ chip }) => chip.field === "employees");
  const counts = new Int32Array(SIZE_BANDS.length);
  for (let at = 0; at < listings.length; at++) {
    const headcount = headcounts.at(listings[at] ?? 0);
    if (headcount === UNSTATED) continue;
    const band = SIZE_BANDS.findLastIndex((least) => headcount >= least);
    counts[band] = (counts[band] ?? 0) + 1;
  }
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
    industry: industryFacet(index, selection),
    place: placeFacet(index, selection),
    type: typeFacet(index, selection),
    size: sizeFacet(index, selection),
  };
}
