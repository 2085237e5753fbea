import { placeName } from "@/lib/geography/address";
import type { MapAnswer } from "./answer";
import type { ListingIndex } from "./listing-index";
import { countByPlace, placeStepper } from "./place-steps";
import type { SearchQuery } from "./query";
import { fieldsOf, selector } from "./selection";

const MOST_POINTS = 300;

/** Where all of a search's results are. */
export function mapOf(index: ListingIndex, query: SearchQuery): MapAnswer {
  const selection = selector(index)(fieldsOf(index, query));
  const stepTo = placeStepper(index, selection);
  const counted = [...countByPlace(index, selection.listings).entries()].filter(([, count]) => count > 0);
  const points: MapAnswer["points"] = [];
  let elsewhere = selection.listings.length;
  for (const [number, count] of counted.sort((a, b) => b[1] - a[1])) {
    if (points.length === MOST_POINTS) break;
    const place = index.places.place(number);
    const point = place.city && index.places.coordinates(number);
    if (!point) continue;
    points.push({ ...stepTo(place), label: placeName(place), latitude: point.latitude, longitude: point.longitude });
    elsewhere -= count;
  }
  const { centre, radiusKm } = selection.place?.reading ?? {};
  const circle = centre && radiusKm ? { latitude: centre.latitude, longitude: centre.longitude, radiusKm } : null;
  return { points, elsewhere, circle };
}
