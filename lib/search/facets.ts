import type { SicLevel, SicNode } from "@/lib/catalog/sic-tree";
import { placeName } from "@/lib/geography/address";
import { locationText } from "@/lib/geography/location-text";
import type { Place } from "@/lib/geography/place";
import type { Step } from "./answer";
import type { Filters } from "./filters";
import { areaOf, type ListingIndex } from "./listing-index";

const MOST_VALUES = 8;
const LEVELS: SicLevel[] = ["division", "major_group", "industry_group", "industry"];

function largest<Value>(counts: Iterable<[Value, number]>): [Value, number][] {
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_VALUES);
}

/** The industries among the results, or with no words the next level down. A company counts once in each. */
export function industryFacet(
  index: ListingIndex,
  listings: Int32Array,
  { sic: filter }: Filters,
  hasWords: boolean,
): Step[] {
  const { sic } = index.engine.parts.catalog;
  const below = Math.max(0, ...(filter?.nodes ?? []).map(({ level }) => LEVELS.indexOf(level))) + 1;
  const level = (hasWords ? undefined : LEVELS[below]) ?? "industry";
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
export function placeFacet(index: ListingIndex, listings: Int32Array, { place: filter }: Filters): Step[] {
  const { places, placeOf, areas } = index;
  const byPlace = new Int32Array(places.size);
  const byArea = new Int32Array(places.size);
  for (const listing of listings) byPlace[placeOf.at(listing)] = (byPlace[placeOf.at(listing)] ?? 0) + 1;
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
  return largest(useAreas ? wide : found(byPlace, ({ city }) => city)).map(([number, count]) => {
    const place = (useAreas && areaOf(places.place(number))) || places.place(number);
    return { label: placeName(place).split(", ")[0] ?? "", fields: { location: locationText(place) }, count };
  });
}
