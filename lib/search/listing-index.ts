import type { Listing } from "@/lib/directory/listings";
import { Gazetteer } from "@/lib/geography/gazetteer";
import type { Engine } from "@/lib/matching/engine";
import type { Filing } from "@/lib/matching/filing";
import type { IntList } from "@/lib/matching/words/int-list";
import { Shelf } from "@/lib/matching/words/shelf";
import { TextList } from "@/lib/matching/words/text-list";
import { impliedTypes } from "./constraints/business-types";
import { Particulars } from "./constraints/particulars";
import { areaOf, cityOf, PlaceGroups } from "./place-groups";
import { statementsOf } from "./statements";
import { PrefixIndex } from "./suggest/prefix-index";
import { Column } from "./tables/column";
import type { Listings } from "./tables/listing-sets";
import { ListingTexts } from "./tables/listing-texts";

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
  engine: Engine;
  /** Holds all that the index knows. */
  readonly shelf: Shelf;
  readonly texts: ListingTexts;
  readonly places: Gazetteer = new Gazetteer();
  readonly areas: PlaceGroups = new PlaceGroups(this.places, areaOf);
  readonly cities: PlaceGroups = new PlaceGroups(this.places, cityOf);
  /** By listing: its company's id, or 0 once it is struck out. */
  readonly ids: IntList;
  /** The listings that came after one with a higher id. All others are in order of id. */
  readonly latecomers: IntList;
  readonly names: TextList;
  readonly nameOpenings: PrefixIndex;
  readonly slugs: TextList;
  readonly particulars: Particulars;
  /** The listings that mark a product as wanted, struck-out ones included. */
  readonly purchasers: IntList;
  /** The listings with a goods code, whose title comes from a reference pack. */
  readonly goodsCoded: IntList;
  readonly placeOf: IntList;
  /** A listing's filings run from its start to the next listing's. */
  readonly filingStarts: IntList;
  /** By filing: the position of its node in the SIC tree's list. */
  readonly filingNodes: IntList;
  /** By filing: a position in `FILING_ORIGINS`. */
  readonly filingOrigins: IntList;
  /** By listing: all its nodes at once. */
  readonly nodeSets: Column<number[]>;
  /** Raised by every change. */
  version = 0;
  private readonly filed = new Map<string, Filed>();
  /** By company id: its listing's number, counted from 1. */
  private readonly numbers: IntList;
  /** Each of the gazetteer's places as it was first written. */
  private readonly placesWritten: TextList;
  private readonly placeCounts: IntList;
  private findable: number;
  private whole: Listings | undefined;

  constructor(engine: Engine, shelf: Shelf = new Shelf()) {
    this.engine = engine;
    this.shelf = shelf;
    this.texts = new ListingTexts(shelf);
    this.ids = shelf.list();
    this.numbers = shelf.list();
    this.latecomers = shelf.list();
    this.names = new TextList(shelf);
    this.nameOpenings = new PrefixIndex(shelf);
    this.slugs = new TextList(shelf);
    this.particulars = new Particulars(shelf);
    this.purchasers = shelf.list();
    this.goodsCoded = shelf.list();
    this.placeOf = shelf.list();
    this.placesWritten = new TextList(shelf);
    this.placeCounts = shelf.list();
    this.filingStarts = shelf.list();
    this.filingNodes = shelf.list();
    this.filingOrigins = shelf.list();
    this.nodeSets = new Column(shelf);
    const { sic } = engine.parts.catalog;
    sic.nodes.forEach(({ code }, node) => {
      this.filed.set(code, { node, types: impliedTypes(sic, code), listings: shelf.list(), weights: shelf.list() });
    });
    this.filingStarts.extendTo(1);
    for (let place = 0; place < this.placesWritten.length; place++)
      this.places.add(JSON.parse(this.placesWritten.at(place)));
    this.findable = this.placeCounts.view().reduce((sum, count) => sum + count, 0);
  }

  /** How many listings can be found. */
  get size(): number {
    return this.findable;
  }

  /** How many listing numbers are in use, struck-out ones included. */
  get span(): number {
    return this.ids.length;
  }

  numberOf(id: number): number | undefined {
    const number = this.numbers.at(id);
    return number === 0 ? undefined : number - 1;
  }

  filedAt(code: string): Filed | undefined {
    return this.filed.get(code);
  }

  /** Every listing that can be found. The set is kept until one changes. */
  everything(): Listings {
    if (!this.whole) {
      const [ids, whole] = [this.ids.items, new Int32Array(this.size)];
      for (let listing = 0, count = 0; count < whole.length; listing++)
        if (ids[listing] !== 0) whole[count++] = listing;
      this.whole = whole;
    }
    return this.whole;
  }

  readonly listingsIn = (place: number): number => this.placeCounts.at(place);

  /** For an engine with other lessons or packs. Of those, only the goods' titles are indexed. */
  replaceEngine(engine: Engine): void {
    this.engine = engine;
    this.version++;
  }

  remove(id: number): void {
    const listing = this.numberOf(id);
    if (listing === undefined) return;
    this.count(this.placeOf.at(listing), -1);
    this.ids.items[listing] = 0;
    this.numbers.items[id] = 0;
  }

  /** Adds a listing, in place of any earlier version. */
  put(listing: Listing): void {
    const { id, name, slug, products } = listing;
    this.remove(id);
    const number = this.span;
    if (id < this.numbers.length) this.latecomers.push(number);
    this.numbers.extendTo(id + 1);
    this.numbers.items[id] = number + 1;
    this.ids.push(id);
    this.names.push(name);
    this.nameOpenings.add(name);
    this.slugs.push(slug);
    this.place(listing);
    this.texts.add(this.engine.parts.terms, statementsOf(this.engine, listing));
    if (products.some(({ role }) => role === "wanted")) this.purchasers.push(number);
    if (products.some(({ goodsCode }) => goodsCode)) this.goodsCoded.push(number);
    this.particulars.add(listing, this.file(number, listing.industries));
  }

  private place({ city, region, country, latitude, longitude }: Listing): void {
    const written = { city, region, country, latitude, longitude };
    const place = this.places.add(written);
    if (place === this.placesWritten.length) {
      this.placesWritten.push(JSON.stringify(written));
      this.placeCounts.push(0);
    }
    this.placeOf.push(place);
    this.count(place, 1);
  }

  /** Gives the business types that the filings imply. */
  private file(listing: number, filings: readonly Filing[]): number {
    const nodes: number[] = [];
    let implied = 0;
    filings.forEach((filing, position) => {
      const filed = this.filed.get(filing.code);
      if (!filed) return;
      implied |= filed.types;
      nodes.push(filed.node);
      filed.listings.push(listing);
      filed.weights.push(Math.round(1000 * filingWeight(filing, position, filings.length)));
      this.filingNodes.push(filed.node);
      this.filingOrigins.push(FILING_ORIGINS.indexOf(filing.origin));
    });
    this.filingStarts.push(this.filingNodes.length);
    this.nodeSets.push(nodes.sort((a, b) => a - b));
    return implied;
  }

  private count(place: number, change: 1 | -1): void {
    this.placeCounts.items[place] = this.listingsIn(place) + change;
    this.findable += change;
    this.version++;
    this.whole = undefined;
    this.areas.forgetReadings();
    this.cities.forgetReadings();
  }
}
