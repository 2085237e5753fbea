import { countryCode, countryName } from "./countries";
import type { Place } from "./place";
import { placeKey } from "./place-key";
import { findNorthAmericanRegion, findRegion, regionName } from "./regions";

export { countryName, regionName };

function tidy(text: string | null): string | null {
  return text && placeKey(text) ? text.replace(/\s+/g, " ").replace(/^[ ,]+|(?<![ ,])[ ,]+$/g, "") : null;
}

/** Addresses give England, Scotland, Wales and Northern Ireland as countries; ISO 3166 has them as regions. */
function readCountry(text: string): { country: string | null; nation?: string } {
  const country = countryCode(text);
  if (country) return { country };
  const nation = findRegion("GB", text);
  return nation && !nation.parent ? { country: "GB", nation: nation.code } : { country: null };
}

/** Turns the names and codes of an address into ISO codes. An unknown region is kept as text. */
export function readPlace(given: Place): { place: Place; problem?: string } {
  const city = tidy(given.city);
  const regionText = tidy(given.region);
  const countryText = tidy(given.country);
  if (!countryText) {
    const region = regionText ? findNorthAmericanRegion(regionText) : undefined;
    return { place: { city, region: region?.code ?? regionText, country: region?.country ?? null } };
  }
  const { country, nation = null } = readCountry(countryText);
  const place = { city, region: regionText ? (findRegion(country, regionText)?.code ?? regionText) : nation, country };
  if (country) return { place };
  return {
    place,
    problem: `"${countryText}" is not a known country. Give its English name or its ISO code, such as US.`,
  };
}

/** Lists often shout: `MCALLEN` and `O'FALLON` are shown as McAllen and O'Fallon. */
export function cityName(city: string): string {
  if (city !== city.toUpperCase()) return city;
  return city
    .replace(/(?<=[\p{L}\p{M}])\p{L}/gu, (letter) => letter.toLowerCase())
    .replace(/(?<=\bMc)[a-z]/g, (letter) => letter.toUpperCase())
    .replace(/(?<=['’])S\b|(?<= )(Of|On|The|And|Upon|De|Du)(?= )/g, (word) => word.toLowerCase());
}

/** "Dayton, Ohio, United States", or as much of it as is known. */
export function placeName({ city, region, country }: Partial<Place>): string {
  return [city && cityName(city), region && regionName(country ?? null, region), country && countryName(country)]
    .filter(Boolean)
    .join(", ");
}
