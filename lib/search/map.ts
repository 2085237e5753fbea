import { placeName } from "@/lib/geography/address";
import type { MapAnswer } from "./answer";
import type { ListingIndex } from "./listing-index";
import { placeSteps } from "./place-steps";
import type { SearchQuery } from "./query";
import { fieldsOf, selector } from "./selection";

const MOST_POINTS = 300;

/** Where all of a search's results are. A city stands at its busiest point among those with results. */
export function mapOf(index: ListingIndex, query: SearchQuery): MapAnswer {
  const selection = selector(index)(fieldsOf(index, query));
  const points: MapAnswer["points"] = [];
  let elsewhere = selection.listings.length;
  for (const { place, step, members, results } of placeSteps(index, selection, index.cities, MOST_POINTS)) {
    const [point] = members
      .toSorted((a, b) => index.listingsIn(b) - index.listingsIn(a))
      .flatMap((number) => index.places.coordinates(number) ?? []);
    if (!point) continue;
    points.push({ label: placeName(place), ...step, latitude: point.latitude, longitude: point.longitude });
    elsewhere -= results;
  }
  const { centre, radiusKm } = selection.place?.reading ?? {};
  const circle = centre && radiusKm ? { latitude: centre.latitude, longitude: centre.longitude, radiusKm } : null;
  return { points, elsewhere, circle };
}
