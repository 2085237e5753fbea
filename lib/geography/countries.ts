import { iso31661 } from "iso-3166";
import { COUNTRY_ALIASES } from "./other-names";
import { placeKey } from "./place-key";

const englishNames = new Intl.DisplayNames("en", { type: "region" });
const shortNames = new Intl.DisplayNames("en", { type: "region", style: "short" });

/** Kosovo has no assigned code; XK is the one in general use. */
const COUNTRIES = [...iso31661, { alpha2: "XK", alpha3: "XKX", name: "Kosovo" }];

/** The short style reads better for Hong Kong and Myanmar, but makes initials of the US and the UK. */
const NAMES = new Map(
  COUNTRIES.map(({ alpha2 }) => {
    const short = shortNames.of(alpha2) ?? alpha2;
    return [alpha2, /[a-z]/.test(short) ? short : (englishNames.of(alpha2) ?? alpha2)];
  }),
);

/** The English name for an ISO 3166-1 alpha-2 code. */
export function countryName(country: string): string {
  return NAMES.get(country) ?? country;
}

/** The key of every name and code of a country, to its alpha-2 code. */
export const COUNTRY_KEYS: ReadonlyMap<string, string> = new Map(
  COUNTRIES.flatMap(({ alpha2, alpha3, name }) =>
    [alpha2, alpha3, name, name.replace(",", ""), countryName(alpha2), englishNames.of(alpha2)]
      .concat(COUNTRY_ALIASES.get(alpha2))
      .flatMap((text): [string, string][] => (text ? [[placeKey(text), alpha2]] : [])),
  ),
);

export function countryCode(text: string): string | undefined {
  return COUNTRY_KEYS.get(placeKey(text.replace(/^\s*the\s/i, "")));
}
