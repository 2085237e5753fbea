import { readPlace } from "@/lib/geography/address";
import { countryCode } from "@/lib/geography/countries";
import type { Cells } from "./cells";

const NORTH_AMERICAN = /^(?:(.{2,40}) )?([A-Z]{2}),? (\d{5}(?:-\d{4})?|[A-Z]\d[A-Z] ?\d[A-Z]\d)$/;
const SPELLED_OUT = /^([\p{L} ]{4,25}) (\d{5}(?:-\d{4})?|[A-Z]\d[A-Z] ?\d[A-Z]\d)$/u;
const BRITISH = /^(?:([\p{L} .'-]{2,40}) )?([A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})$/u;
const CODE_FIRST = /^(?:[A-Z]{1,2}-)?(\d{4,5}(?: ?[A-Z]{2}(?= ))?) (\p{Lu}[\p{L} .'-]{1,40})$/u;
const STREET =
  /^(\d{1,6}[a-z]?[ -].*\p{L}{2}.*|\p{L}.{3,} \d{1,4} ?[a-z]?|P\.? ?O\.? Box \w+|(Suite|Ste\.?|Unit) \w+)$/iu;
const CITY = /^\p{Lu}[\p{L} .'’-]{1,40}$/u;
const LONGEST_PART = 60;

/** The one or two parts before `end` that look like a street. */
function streetBefore(parts: string[], end: number): string | undefined {
  const isStreet = (at: number): boolean =>
    STREET.test(parts[at] ?? "") && !/©|copyright|^(tel|phone|fax)/i.test(parts[at] ?? "");
  if (!isStreet(end - 1)) return undefined;
  return parts.slice(isStreet(end - 2) ? end - 2 : end - 1, end).join(", ");
}

/** For a last line that ends at `at`, whose city is in that part or the one before. */
function endingAt(parts: string[], at: number, cityInPart: string | undefined, rest: Cells): Cells | undefined {
  const city = cityInPart ?? parts[at - 1] ?? "";
  if (CITY.test(city)) return { street: streetBefore(parts, cityInPart ? at : at - 1), city, ...rest };
  // "12 Main St. Dayton" has no comma before its city.
  const [, street, last] =
    /^(\d.* (?:St|Street|Ave|Avenue|Rd|Road|Dr|Drive|Blvd|Way|Lane|Ln|Pkwy|Hwy)\.?) (\p{Lu}[\p{L} .'-]+)$/u.exec(
      city,
    ) ?? [];
  return last ? { street, city: last, ...rest } : undefined;
}

function readAt(parts: string[], at: number, siteCountry: string | undefined): Cells | undefined {
  const part = parts[at] ?? "";
  const [, city, region, postalCode] = NORTH_AMERICAN.exec(part) ?? [
    "",
    undefined,
    ...(SPELLED_OUT.exec(part)?.slice(1) ?? []),
  ];
  const country = region && readPlace({ city: null, region, country: null }).place.country;
  if (country) return endingAt(parts, at, city, { region, postal_code: postalCode, country });

  const british = BRITISH.exec(part);
  if (british) {
    // A county may stand between the town and the postcode.
    const hasCounty = !british[1] && CITY.test(parts[at - 2] ?? "") && streetBefore(parts, at - 2);
    return endingAt(parts, hasCounty ? at - 1 : at, british[1], { postal_code: british[2], country: "GB" });
  }

  const [, code, town] = CODE_FIRST.exec(part) ?? [];
  const street = town && streetBefore(parts, at);
  // "4500 Industrial Parkway" has this form too, and follows no street that ends in a number.
  if (!street || !/\d ?[a-z]?$|^\d+ (rue|avenue|chemin|boulevard|route)\b/i.test(street)) return undefined;
  const named = countryCode(parts[at + 1] ?? "") ?? siteCountry;
  return named ? { street, city: town, postal_code: code, country: named } : undefined;
}

/** The first postal address in some lines of text, known by its postal code: North American, British or continental. */
export function addressIn(lines: string[], siteCountry?: string): Cells | undefined {
  const parts = lines
    .flatMap((line) => line.split(/[,|•·:]| [-–—] /))
    .map((part) => part.trim().replace(/(?<=\d)(\.| USA?| United States| Canada)$/, ""))
    .filter(Boolean)
    .map((part) => (part.length > LONGEST_PART ? "" : part));
  for (const at of parts.keys()) {
    const address = readAt(parts, at, siteCountry);
    if (address) return address;
  }
  return undefined;
}
