import { placeName } from "@/lib/geography/address";
import { locationText } from "@/lib/geography/location-text";
import type { Place } from "@/lib/geography/place";
import type { Step } from "./answer";
import type { ListingIndex } from "./listing-index";
import { lifting, type Selection } from "./selection";

/** By place number, how many of the listings are there. */
export function countByPlace({ places, placeOf }: ListingIndex, listings: Int32Array): Int32Array {
  const counts = new Int32Array(places.size);
  for (let at = 0; at < listings.length; at++) {
    const place = placeOf.at(listings[at] ?? 0);
    counts[place] = (counts[place] ?? 0) + 1;
  }
  return counts;
}

/**
 * Makes the steps that move a search to a place. Each is counted by reading its own text back, since that may take
 * in more than the present search does: a radius can cut a city in two.
 */
export function placeStepper(index: ListingIndex, selection: Selection): (place: Partial<Place>) => Step {
  const anywhere = countByPlace(
    index,
    lifting(selection, (filter) => filter === selection.place),
  );
  return (place) => {
    const location = locationText(place);
    const { places } = index.places.resolve(location, index.listingsIn);
    const count = places.reduce((sum, number) => sum + (anywhere[number] ?? 0), 0);
    return { label: placeName(place).split(", ")[0] ?? "", fields: { location }, count };
  };
}
