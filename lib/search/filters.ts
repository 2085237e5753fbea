import type { SicNode } from "@/lib/catalog/sic-tree";
import { EidError } from "@/lib/errors";
import type { PlaceReading } from "@/lib/geography/gazetteer";
import { SLOT_BITS } from "@/lib/matching/words/passage-index";
import type { Chip } from "./answer";
import type { ListingIndex } from "./listing-index";
import { addHolders } from "./listing-words";
import type { SearchFields } from "./query";
import { type Role, STATEMENT_KINDS } from "./statements";
import { BitSet } from "./tables/bit-set";
import { keepCoded, keepRows, type Listings } from "./tables/listing-sets";
import { partOf, type Wording } from "./wording";

/** One thing that a listing must satisfy besides the words. */
export interface Filter {
  chip: Chip;
  /** As it is called in a sentence: "the place “Ohio”". */
  name: string;
  /** The label of the step that drops it. */
  removal: string;
  keep(listings: Listings): Listings;
  /** What a company must state in order to pass. */
  figure?: { name: string; countStating(listings: Listings): number };
}

export interface PlaceFilter extends Filter {
  reading: PlaceReading;
  /** A 1 for each place number that passes. */
  inside: Uint8Array;
}

export interface SicFilter extends Filter {
  nodes: SicNode[];
}

const MOST_OPERATORS = 8;
const GOODS_HEADING = STATEMENT_KINDS.indexOf("goods heading");

export function invalidField(field: keyof SearchFields, rule: string): EidError {
  return new EidError("invalid_request", `"${field}" ${rule}.`, { fields: { [field]: rule } });
}

/** An empty result tries the filters without each in turn, so the work grows with the square of their number. */
export function atMost<Item>(most: number, items: Item[], field: keyof SearchFields, what: string): Item[] {
  if (items.length > most) throw invalidField(field, `may hold at most ${most} ${what}`);
  return items;
}

export function placeFilter(index: ListingIndex, location: string): PlaceFilter | undefined {
  if (!location) return undefined;
  const reading = index.places.resolve(location, index.listingsIn);
  const inside = new Uint8Array(index.places.size);
  for (const place of reading.places) inside[place] = 1;
  const label = reading.names.join(" or ") || location;
  return {
    chip: { kind: "place", field: "location", title: "Place", label, text: location, without: { location: "" } },
    name: `the place “${label}”`,
    removal: "Search everywhere",
    keep: keepCoded(index.placeOf, inside.length, (place) => inside[place] === 1),
    reading,
    inside,
  };
}

/** Keeps to the listings filed at or below one of the codes. */
export function sicFilter(index: ListingIndex, codes: string): SicFilter | undefined {
  const { sic } = index.engine.parts.catalog;
  const nodes = [...new Set(codes.split(/[\s,;]+/).filter((code) => code && !/^sic$/i.test(code)))].map((code) => {
    const node = sic.nearest(code);
    if (node && (node.code.length >= code.length || code.slice(node.code.length).replaceAll("0", "") === ""))
      return node;
    throw invalidField("sic", `must list SIC codes, such as 35, 359 or 3593; "${code.slice(0, 20)}" is none`);
  });
  if (nodes.length === 0) return undefined;
  const inside = new Set(nodes.flatMap((node) => sic.subtree(node.code)).map(({ code }) => index.filedAt(code)?.node));
  const label = nodes.map(({ title }) => title).join(" or ");
  return {
    chip: { kind: "industry", field: "sic", title: "Filed under", label, text: codes, without: { sic: "" } },
    name: `the industry filter “${label}”`,
    removal: "Remove the industry filter",
    keep: index.nodeSets.keeper((filed) => filed.some((node) => inside.has(node))),
    nodes,
  };
}

/** Phrases and exclusions are sought in all of a listing's own words on that side of its trade. */
export function operatorFilters(index: ListingIndex, wording: Wording, role: Role): Filter[] {
  return atMost(MOST_OPERATORS, wording.operators, wording.field, "phrases and exclusions").flatMap((operator) => {
    const { kind, words } = operator;
    const terms = index.engine.parts.terms.read(words);
    if (terms.length === 0) return [];
    const { passages } = index.texts;
    const isOwnWording = (posting: number): boolean => passages.kindOf(posting >>> SLOT_BITS) !== GOODS_HEADING;
    const holders = new BitSet(index.span);
    addHolders(index, passages.words.find(terms).filter(isOwnWording), role, holders);
    const isPhrase = kind === "phrase";
    return {
      chip: { kind, title: isPhrase ? "Exact phrase" : "Without", label: words, ...partOf(wording, operator) },
      name: isPhrase ? `the exact phrase “${words}”` : `the exclusion of “${words}”`,
      removal: isPhrase ? `Search without the exact phrase “${words}”` : `Allow “${words}”`,
      keep: (listings: Listings) => keepRows(listings, (row) => holders.has(listings[row] ?? 0) === isPhrase),
    };
  });
}

/**
 * Step 4 of Jiang 1998, B.4.3. Facets, notes and relaxations each try the same filters less one, so what is left
 * after each run of filters is kept.
 */
export function narrower(listings: Int32Array): (filters: readonly Filter[]) => Int32Array {
  const known = new Map<string, Int32Array>();
  return (filters) => {
    let [left, key] = [listings, ""];
    for (const { chip, keep } of filters) {
      key += JSON.stringify([chip.field, chip.text]);
      left = known.get(key) ?? keep(left);
      known.set(key, left);
    }
    return left;
  };
}
