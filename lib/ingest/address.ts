import type { Profile } from "@/lib/directory/profile";
import { readPlace } from "@/lib/geography/address";
import { boundedMemo } from "@/lib/text/bounded-memo";

export type Address = Pick<Profile, "street" | "city" | "region" | "postalCode" | "country">;

const LAST_LINE = /^(.+), ?([\p{L}. ]+?)(?:,? (\d{4,5}(?:-\d{4})?|[a-z]\d[a-z] ?\d[a-z]\d))?$/iu;

/** Reads `Cumming, GA 30040-5860` when it ends in a US or Canadian region that the other cells agree with. */
function readLastLine(text: string, given: Address): Address | undefined {
  const [, city, region, postalCode] = LAST_LINE.exec(text) ?? [];
  if (!city || !region) return undefined;
  const named = readPlace({ city: null, region, country: null }).place;
  const stated = readPlace({ ...given, city: null }).place;
  const agrees = (part: "region" | "country"): boolean => (stated[part] ?? named[part]) === named[part];
  if (!named.country || !agrees("region") || !agrees("country")) return undefined;
  return { ...given, ...named, city: city.trim(), postalCode: given.postalCode ?? postalCode ?? null };
}

function splitCells(given: Address): Address {
  if (given.city) return readLastLine(given.city, given) ?? given;
  const whole = readLastLine(given.street ?? "", given);
  // `12 Main St, NE` has the same form, with a street where the city would be.
  const [, street = null, city] = /^(?:(.+), ?)?([^,\d]+)$/.exec(whole?.city ?? "") ?? [];
  return whole && city ? { ...whole, street, city: city.trim() } : given;
}

/** A spreadsheet takes a ZIP code for a number and drops its leading zeros. */
function restoreZipZeros(postalCode: string): string {
  const digits = postalCode.replace(/\.0$/, "");
  if (/^\d{7,9}$/.test(digits)) return digits.padStart(9, "0").replace(/^\d{5}/, "$&-");
  return digits.replace(/^\d{3,4}(?=$|-\d{4}$)/, (zip) => zip.padStart(5, "0"));
}

/** A long list names the same towns again and again. */
const placeOf = boundedMemo(50_000, (key) => {
  const [city = null, region = null, country = null] = key.split("\0");
  return readPlace({ city, region, country });
});

export function readAddress(given: Address): { address: Address; problem?: string } {
  const { street, postalCode, city, region, country } = splitCells(given);
  const { place, problem } = placeOf([city, region, country].join("\0"));
  const hasZip = postalCode && ["US", "PR", "VI"].includes(place.country ?? "");
  return { address: { street, ...place, postalCode: hasZip ? restoreZipZeros(postalCode) : postalCode }, problem };
}
