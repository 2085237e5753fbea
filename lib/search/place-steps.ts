import { placeName } from "@/lib/geography/address";
import type { Place } from "@/lib/geography/place";
import type { Step } from "./answer";
import type { ListingIndex } from "./listing-index";
import { NO_GROUP, type PlaceGroups } from "./place-groups";
import { lifting, type Selection } from "./selection";
import { tally } from "./tables/tally";

/** A city or an area with results. */
export interface PlaceStep {
  place: Partial<Place>;
  step: Omit<Step, "label">;
  /** The gazetteer's places inside it that hold results, less those of any earlier step. */
  members: number[];
  /** How many results those hold. */
  results: number;
}

/** By place number, how many of the listings are there. */
function countByPlace({ places, placeOf }: ListingIndex, listings: Int32Array): Int32Array {
  return tally(placeOf, listings, places.size);
}

/** By place number, how many results there would be if no place were asked for. */
function countAnywhere(index: ListingIndex, selection: Selection): Int32Array {
  return countByPlace(
    index,
    lifting(selection, (filter) => filter === selection.place),
  );
}

function sumOver(places: number[], counts: Int32Array): number {
  return places.reduce((total, place) => total + (counts[place] ?? 0), 0);
}

/** The other readings of the place asked for, with their counts. */
export function placeAlternatives(index: ListingIndex, selection: Selection): Step[] {
  const alternatives = selection.place?.reading.alternatives ?? [];
  if (alternatives.length === 0) return [];
  const anywhere = countAnywhere(index, selection);
  return alternatives.map(({ label, location }) => ({
    label,
    fields: { location },
    count: sumOver(index.places.resolve(location, index.listingsIn).places, anywhere),
  }));
}

/**
 * The groups with most results. Each step is counted by reading its own text back, since that may take in more than
 * the group or the present search does: `Köln` is also `Cologne`, and a radius can cut a city in two.
 */
export function placeSteps(
  index: ListingIndex,
  selection: Selection,
  groups: PlaceGroups,
  most: number,
  counts: Int32Array = countByPlace(index, selection.listings),
): PlaceStep[] {
  const unclaimed = counts.slice();
  const anywhere = selection.place ? countAnywhere(index, selection) : counts;
  const steps: PlaceStep[] = [];
  for (const group of groups.ranked(counts)) {
    if (steps.length === most) break;
    const place = groups.places[group] ?? {};
    const { location, places } = groups.readBack(group, index.listingsIn);
    const members = places.filter((number) => unclaimed[number]);
    if (members.length > 0)
      steps.push({
        place,
        step: { fields: { location }, count: sumOver(places, anywhere) },
        members,
        results: sumOver(members, counts),
      });
    for (const number of members) unclaimed[number] = 0;
  }
  return steps.sort((a, b) => b.step.count - a.step.count);
}

/** Whether the results lie in several states or countries, each wholly inside the place asked for. */
function spansAreas(index: ListingIndex, { place: filter }: Selection, counts: Int32Array): boolean {
  const found = index.areas.ranked(counts);
  if (found.length < 2 || !filter) return found.length > 1;
  const hasResults = new Uint8Array(index.areas.places.length);
  for (const area of found) hasResults[area] = 1;
  return index.areas.byPlace().every((area, place) => filter.inside[place] || area === NO_GROUP || !hasResults[area]);
}

/** The states, provinces and countries among the results, or their cities where the filter allows no wider choice. */
export function placeFacet(index: ListingIndex, selection: Selection, most: number): Step[] {
  const counts = countByPlace(index, selection.listings);
  const groups = spansAreas(index, selection, counts) ? index.areas : index.cities;
  return placeSteps(index, selection, groups, most, counts).map(({ place, step }) => ({
    label: placeName(place).split(", ")[0] ?? "",
    ...step,
  }));
}
