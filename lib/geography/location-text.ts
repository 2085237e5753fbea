import { cityName } from "./address";
import { countryName } from "./countries";
import type { Place } from "./place";
import { placeKey } from "./place-key";
import { findNorthAmericanRegion, findRegion, regionsNamed } from "./regions";

function countryText(country: string): string {
  const name = countryName(country);
  return findNorthAmericanRegion(name) ? `${name} (country)` : name;
}

function regionText(text: string, { city, country }: Partial<Place>): string {
  const region = findRegion(country, text);
  if (!region) return city && country ? text : `${text} (region)`;
  const namesakes = regionsNamed(placeKey(region.name)).filter((other) => other.country === country);
  return namesakes.length > 1 ? `${region.name} (${region.code})` : region.name;
}

function cityText(city: string, { region, country }: Partial<Place>): string {
  const isClear = region || (country && !findRegion(country, city));
  return isClear ? cityName(city) : `${cityName(city)} (city)`;
}

/**
 * A text that `Gazetteer.resolve` reads back as exactly this country, region or city: its name, with a note only
 * where that could mean something else, as in "Georgia (country)". A city without a region is that city in any region.
 */
export function locationText(place: Partial<Place>): string {
  const { city, region, country } = place;
  return [city && cityText(city, place), region && regionText(region, place), country && countryText(country)]
    .filter(Boolean)
    .join(", ");
}
