import type { ListingIndex } from "./listing-index";
import type { BitSet } from "./tables/bit-set";
import type { Listings } from "./tables/listing-sets";
import { scratch } from "./tables/scratch";

/** What is known of some listings' answer to a field. Each array has a row for each of `listings`. */
export interface Standings {
  listings: Listings;
  /** From 0 to 1: how relevant the nodes are that it is filed under. */
  filed: Float32Array;
  /** How well its best passage names what was asked. */
  named: Float32Array;
  /** How well it holds much of that, or holds it only in its name or scattered over its profile. */
  partial: Float32Array;
  /** The passage that earned its score, or `NO_PASSAGE`; and for which reading of the query. */
  passages: Int32Array;
  readings: Uint8Array;
}

export const NO_PASSAGE = -1;
/** Many passages matter less than one: a listing loses this much each time that their number grows e-fold. */
const LENGTH_COST = 0.01;
const LENGTH_FACTORS = Float64Array.from({ length: 256 }, (_, count) => lengthFactor(count));

function lengthFactor(passages: number): number {
  return 1 - LENGTH_COST * Math.log(passages);
}

const rowScratch = scratch(Int32Array);

/** The listings that may answer to a field, while it is matched. Only one of these is in use at a time. */
export class Candidates {
  private readonly members: BitSet;
  private readonly rows: Int32Array;
  /** Every row, in the order of the listings. */
  readonly standings: Standings;

  /** `chosen` must hold no listing that is struck out. */
  constructor(
    private readonly index: ListingIndex,
    chosen: BitSet,
  ) {
    const listings = chosen.listings();
    const rows = rowScratch(index.span);
    for (let row = 0; row < listings.length; row++) rows[listings[row] ?? 0] = row;
    const { length } = listings;
    this.members = chosen;
    this.rows = rows;
    this.standings = {
      listings,
      filed: new Float32Array(length),
      named: new Float32Array(length),
      partial: new Float32Array(length),
      passages: new Int32Array(length).fill(NO_PASSAGE),
      readings: new Uint8Array(length),
    };
  }

  has(listing: number): boolean {
    return this.members.has(listing);
  }

  /** Of a listing that `has` allows. */
  rowOf(listing: number): number {
    return this.rows[listing] ?? 0;
  }

  /** To be called once, when every passage has been scored. */
  discountLongListings(): void {
    const { listings, named, partial, passages } = this.standings;
    const { texts } = this.index;
    for (let row = 0; row < listings.length; row++) {
      if (passages[row] === NO_PASSAGE) continue;
      const listing = listings[row] ?? 0;
      const count = texts.startOf(listing + 1) - texts.startOf(listing);
      const factor = count < LENGTH_FACTORS.length ? (LENGTH_FACTORS[count] ?? 0) : lengthFactor(count);
      named[row] = (named[row] ?? 0) * factor;
      partial[row] = (partial[row] ?? 0) * factor;
    }
  }
}
