import type { IndustryType } from "@/lib/catalog/industry-type";
import { setOf } from "@/lib/text/function-words";

function cues(lists: Partial<Record<IndustryType, string>>): ReadonlyMap<string, IndustryType> {
  return new Map(
    Object.entries(lists).flatMap(([type, list]) => [...setOf(list)].map((term) => [term, type as IndustryType])),
  );
}

/** Terms that sell or ask for a thing without saying what it is. */
export const SALES_WORDS: ReadonlySet<string> = setOf(`quality best cheap cheapest affordable premium genuine
  excellent superior great good reliable trusted leading assorted various misc miscellaneous bulk new brand export
  import exported imported supplier vendor provider source sourcing buy buying purchase sale sell selling offer offered
  wanted want need needed require required looking seeking find please urgent urgently asap price priced pricing quote rfq
  discount available purity grade minimum maximum min max least approx fob cif moq company inc incorporated llc ltd
  limited corp corporation co plc gmbh`);

/** Terms that name a kind of business and nothing else. They steer the match, but are not matched. */
export const BUSINESS_WORDS: ReadonlyMap<string, IndustryType> = cues({
  manufacturing: "manufacturing manufacturer manufacture manufactured maker make factory producer oem",
  wholesale: "wholesale wholesaler wholesaling distributor stockist importer exporter merchant",
  retail: "retail retailer retailing",
});

/** Business words that also close the name of a thing: `ice maker`, `ignition distributor`, `additive manufacturing`. */
export const ALSO_THINGS: ReadonlySet<string> = setOf("maker distributor manufacturing");

/** Terms that hint at a kind of business, and that headings use too. */
export const ACTIVITY_WORDS: ReadonlyMap<string, IndustryType> = cues({
  manufacturing: "making produce fabricator fabrication",
  wholesale: "distribute distribution distributing trader",
  retail: "store shop dealer dealership outlet boutique",
  repair: "repair repairing servicing maintenance overhaul rebuilding fix",
  rental: "rental rent renting lease leasing hire",
  contractor: "contractor contracting installation install installer installing construction builder",
  agriculture: "farm farming grower growing ranch orchard",
  mining: "mine mining quarry quarrying",
  service: "service consulting consultant",
});

/** In a description, or after "we", these hints are as good as a business word. */
export const BUSINESS_VERBS: ReadonlySet<string> = setOf("produce distribute repair rent install");

/** Terms that any account of a company uses, whatever its trade. */
export const CORPORATE_WORDS: ReadonlySet<string> = setOf(`company corporation inc llc ltd headquartered headquarter
  founded founder based located established incorporated multinational subsidiary nyse nasdaq traded publicly listed
  ticker fortune revenue billion million employee acquired acquisition merger merged formerly known largest ranked
  worldwide global globally operates provides offers specializes specializing specialize customer client owned ceo
  including include includes primarily approximately currently year world nation country united american firm
  business industry experience since mission committed dedicated`);

/** Units of measure and of packing; each counts as one only after a number. */
export const UNITS: ReadonlySet<string> = setOf(`mm cm m km meter in inch ft foot yd yard mil micron mg g gm gram kg
  kilo kilogram lb lbs pound oz ounce fl t mt ton tonne ml l liter cc gal gallon qt quart pt pint v volt vac vdc w watt
  kw kwh mw hp amp mah hz psi bar rpm ga gauge awg gb tb mb pc pcs piece unit ct count pk pack dozen ea x percent degree`);
