import type { Listing } from "@/lib/directory/listings";
import { Gazetteer } from "@/lib/geography/gazetteer";
import type { Engine } from "@/lib/matching/engine";
import type { Filing } from "@/lib/matching/filing";
import { Coverage } from "@/lib/matching/words/coverage";
import { IntList } from "@/lib/matching/words/int-list";
import { PassageIndex } from "@/lib/matching/words/passage-index";
import { PAUSE } from "@/lib/matching/words/term-reader";
import { foldPhrase } from "@/lib/text/tokens";
import { impliedTypes } from "./constraints/business-types";
import { Particulars } from "./constraints/particulars";
import { type Offer, PASSAGE_KINDS, passagesOf } from "./listing-passages";
import { areaOf, cityOf, PlaceGroups } from "./place-groups";
import { Scores } from "./scores";

/** The side of a company's trade that a passage speaks of. */
export type Role = Offer["role"];

export const FILING_ORIGINS: readonly Filing["origin"][] = ["given", "crosswalk", "classifier", "admin"];

/** The listings filed at one SIC node, each with its filing's weight in thousandths. */
export interface Filed {
  /** The node's position in the SIC tree's list. */
  node: number;
  /** The set of business types that a filing here implies. */
  types: number;
  listings: IntList;
  weights: IntList;
}

/** How much a filing counts: a given code more than an inferred one, the primary more than the rest. */
export function filingWeight({ confidence }: Filing, position: number, filings: number): number {
  return (0.45 + 0.55 * confidence) * (position === 0 ? 1 : 0.92) * (1 - 0.03 * Math.log(filings));
}

/**
 * The searchable listings, as postings and columns in memory. A listing is known here by its number in order of
 * arrival. A changed one is struck out and added again; `LiveIndex` starts afresh when too many are struck out.
 */
export class ListingIndex {
  readonly engine: Engine;
  readonly passages: PassageIndex = new PassageIndex();
  readonly coverage: Coverage = new Coverage(this.passages);
  readonly places: Gazetteer = new Gazetteer();
  readonly areas: PlaceGroups = new PlaceGroups(this.places, areaOf);
  readonly cities: PlaceGroups = new PlaceGroups(this.places, cityOf);
  /** By listing: its company's id, or 0 once it is struck out. */
  readonly ids: IntList = new IntList();
  readonly names: string[] = [];
  readonly slugs: string[] = [];
  readonly particulars: Particulars = new Particulars();
  /** The listings that mark a product as wanted, struck-out ones included. */
  readonly purchasers: IntList = new IntList();
  readonly placeOf: IntList = new IntList();
  /** By passage. */
  readonly listingOf: IntList = new IntList();
  readonly offers: (Offer | undefined)[] = [];
  readonly kindOf: IntList = new IntList();
  readonly wordCountOf: IntList = new IntList();
  /** A listing's passages and filings run from its start to the next listing's. */
  readonly passageStarts: IntList = new IntList();
  readonly filingStarts: IntList = new IntList();
  /** By filing: the position of its node in the SIC tree's list. */
  readonly filingNodes: IntList = new IntList();
  /** By filing: a position in `FILING_ORIGINS`. */
  readonly filingOrigins: IntList = new IntList();
  /** Raised by every change. */
  version = 0;
  private readonly filed = new Map<string, Filed>();
  private readonly numbers = new Map<number, number>();
  private whole: Scores | undefined;
  private readonly sortKeys: string[] = [];
  private readonly placeCounts: number[] = [];

  constructor(engine: Engine) {
    this.engine = engine;
    const { sic } = engine.parts.catalog;
    sic.nodes.forEach(({ code }, node) => {
      this.filed.set(code, { node, types: impliedTypes(sic, code), listings: new IntList(), weights: new IntList() });
    });
    this.passageStarts.push(0);
    this.filingStarts.push(0);
  }

  /** How many listings can be found. */
  get size(): number {
    return this.numbers.size;
  }

  /** How many listing numbers are in use, struck-out ones included. */
  get span(): number {
    return this.ids.length;
  }

  numberOf(id: number): number | undefined {
    return this.numbers.get(id);
  }

  filedAt(code: string): Filed | undefined {
    return this.filed.get(code);
  }

  /** Every listing at full score: the ranking of a search without words. It is kept until a listing changes. */
  everything(): Scores {
    if (!this.whole) {
      this.whole = new Scores(this.span);
      for (const listing of this.numbers.values()) this.whole.raise(listing, 1);
    }
    return this.whole;
  }

  roleOf(passage: number): Role {
    return this.offers[passage]?.role ?? "sold";
  }

  /** Names come first among a listing's passages, so its last one tells. */
  hasOffers(listing: number): boolean {
    return this.offers[this.passageStarts.at(listing + 1) - 1] !== undefined;
  }

  /** By listing, its name as it sorts. These are made when first asked for. */
  nameKeys(): readonly string[] {
    for (const name of this.names.slice(this.sortKeys.length)) this.sortKeys.push(foldPhrase(name));
    return this.sortKeys;
  }

  readonly listingsIn = (place: number): number => this.placeCounts[place] ?? 0;

  remove(id: number): void {
    this.version++;
    this.whole = undefined;
    this.areas.forgetReadings();
    this.cities.forgetReadings();
    const listing = this.numbers.get(id);
    if (listing === undefined) return;
    const place = this.placeOf.at(listing);
    this.placeCounts[place] = this.listingsIn(place) - 1;
    this.ids.items[listing] = 0;
    this.numbers.delete(id);
  }

  /** Adds a listing, in place of any earlier version. */
  put(listing: Listing): void {
    this.remove(listing.id);
    const number = this.span;
    const place = this.places.add(listing);
    this.numbers.set(listing.id, number);
    this.ids.push(listing.id);
    this.names.push(listing.name);
    this.slugs.push(listing.slug);
    this.placeOf.push(place);
    this.placeCounts[place] = this.listingsIn(place) + 1;
    for (const { kind, terms, offer } of passagesOf(this.engine, listing)) {
      this.passages.add(terms);
      this.listingOf.push(number);
      this.offers.push(offer);
      this.kindOf.push(PASSAGE_KINDS.indexOf(kind));
      this.wordCountOf.push(terms.reduce((count, term) => count + (term === PAUSE ? 0 : 1), 0));
    }
    if (listing.products.some(({ role }) => role === "wanted")) this.purchasers.push(number);
    let implied = 0;
    listing.industries.forEach((filing, position, all) => {
      const filed = this.filed.get(filing.code);
      if (!filed) return;
      implied |= filed.types;
      filed.listings.push(number);
      filed.weights.push(Math.round(1000 * filingWeight(filing, position, all.length)));
      this.filingNodes.push(filed.node);
      this.filingOrigins.push(FILING_ORIGINS.indexOf(filing.origin));
    });
    this.particulars.add(listing, implied);
    this.passageStarts.push(this.passages.size);
    this.filingStarts.push(this.filingNodes.length);
  }
}
