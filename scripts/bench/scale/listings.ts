import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { finished } from "node:stream/promises";
import { loadCatalog } from "@/lib/catalog/catalog";
import type { Profile } from "@/lib/directory/profile";
import { locate } from "@/lib/geography/locate";
import { zipCodesBeginning } from "@/lib/geography/world";
import { Dice } from "@/lib/samples/dice";
import { generateCompanies } from "@/lib/samples/generate";
import { SIZE_BANDS } from "@/lib/search/constraints/particulars";

/** A listing as the peers get it: the same texts, and a field for each of EID's filters and facets. */
export interface PeerListing {
  id: number;
  name: string;
  products: string[];
  details: string[];
  description: string | null;
  sic: string[];
  majorGroups: string[];
  area: string;
  city: string | null;
  types: string[];
  size: number;
  employees: number;
  sales: number | null;
  founded: number | null;
  certifications: string[];
  _geo: { lat: number; lng: number } | null;
}

/** The generator knows a few hundred cities. This share of its US companies moves to a ZIP code drawn at random. */
const IN_ANY_TOWN = 0.5;

/** A longer run begins with the shorter one. */
export function* benchListings(count: number): Generator<Profile> {
  const dice = new Dice(7);
  const zipCodes = [..."0123456789"].flatMap((digit) => zipCodesBeginning(digit, Number.POSITIVE_INFINITY));
  for (const profile of generateCompanies(loadCatalog(), { count, seed: 11 })) {
    const { code, city } = dice.pick(zipCodes);
    yield profile.country === "US" && dice.chance(IN_ANY_TOWN)
      ? { ...profile, ...city.place, postalCode: code }
      : profile;
  }
}

/** In the columns of docs/import.md. */
function importRecord(profile: Profile): object {
  const { name, city, region, postalCode, country, website, email, phone, description, businessTypes } = profile;
  const { certifications, annualSales, currency, yearFounded, sicCodes: sic } = profile;
  return {
    ...{ name, city, region, postalCode, country, website, email, phone, description, businessTypes },
    ...{ certifications, annualSales, currency, yearFounded, sic },
    employees: `${profile.employeesMin}-${profile.employeesMax}`,
    products: profile.products.map(({ name, role, attributes }) => ({ name, role, attributes })),
  };
}

export function peerListing(profile: Profile, id: number): PeerListing {
  const { name, description, sicCodes, country, region, city, certifications } = profile;
  const sold = profile.products.filter(({ role }) => role === "sold");
  const employees = Math.round(((profile.employeesMin ?? 0) + (profile.employeesMax ?? 0)) / 2);
  const point = locate(profile);
  return {
    ...{ id, name, description, city, employees, certifications },
    products: sold.map((product) => product.name),
    details: sold.flatMap(({ attributes }) => Object.entries(attributes).map((entry) => entry.join(" "))),
    sic: sicCodes,
    majorGroups: [...new Set(sicCodes.map((code) => code.slice(0, 2)))],
    area: country === "US" || country === "CA" ? `${country}-${region}` : `${country}`,
    types: profile.businessTypes,
    size: SIZE_BANDS.findLastIndex((least) => employees >= least),
    sales: profile.annualSales,
    founded: profile.yearFounded,
    _geo: point ? { lat: point.latitude, lng: point.longitude } : null,
  };
}

/** JSON Lines: the listings for EID and for the peers, and some further ones for EID to import while it is searched. */
export async function writeListings(count: number, further: number, paths: [string, string, string]): Promise<void> {
  const [own, peers, later] = [createWriteStream(paths[0]), createWriteStream(paths[1]), createWriteStream(paths[2])];
  let id = 0;
  for (const profile of benchListings(count + further)) {
    const file = ++id <= count ? own : later;
    if (!file.write(`${JSON.stringify(importRecord(profile))}\n`)) await once(file, "drain");
    if (id <= count && !peers.write(`${JSON.stringify(peerListing(profile, id))}\n`)) await once(peers, "drain");
  }
  await Promise.all([own, peers, later].map((file) => finished(file.end())));
}
