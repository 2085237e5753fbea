import { IntList } from "@/lib/matching/words/int-list";
import type { ListingIndex } from "./listing-index";
import { BitSet } from "./tables/bit-set";
import type { Listings } from "./tables/listing-sets";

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

/** The listings that may answer to a field, while it is matched. */
export class Candidates {
  /** Its ranks are the rows. */
  readonly members: BitSet;
  /** The passages that the candidates brought, and by rank the row of each one's listing. */
  readonly brought: BitSet;
  readonly bringers: IntList = new IntList();
  readonly standings: Standings;
  private readonly factors: Float32Array;

  /** `chosen` must hold no listing that is struck out. */
  constructor({ texts }: ListingIndex, chosen: BitSet) {
    const listings = chosen.listings();
    const { length } = listings;
    const [brought, factors, firsts] = [
      new BitSet(texts.passages.size),
      new Float32Array(length),
      new Int32Array(2 * length),
    ];
    // With no branch in it, this loop lets the processor wait for many rows' memory at once.
    for (let row = 0; row < length; row++) {
      const listing = listings[row] ?? 0;
      factors[row] = texts.startOf(listing + 1) - texts.startOf(listing);
      firsts[2 * row] = texts.firstPassageOf(listing);
      firsts[2 * row + 1] = texts.firstPassageOf(listing + 1);
    }
    this.bringers.reserve(2 * length);
    for (let row = 0; row < length; row++) {
      const mentions = factors[row] ?? 0;
      factors[row] = mentions < LENGTH_FACTORS.length ? (LENGTH_FACTORS[mentions] ?? 0) : lengthFactor(mentions);
      for (let passage = firsts[2 * row] ?? 0, end = firsts[2 * row + 1] ?? 0; passage < end; passage++) {
        brought.add(passage);
        this.bringers.push(row);
      }
    }
    this.members = chosen.close();
    this.brought = brought.close();
    this.factors = factors;
    this.standings = {
      listings,
      filed: new Float32Array(length),
      named: new Float32Array(length),
      partial: new Float32Array(length),
      passages: new Int32Array(length).fill(NO_PASSAGE),
      readings: new Uint8Array(length),
    };
  }

  /** To be called once, when every passage has been scored. */
  discountLongListings(): void {
    const { named, partial } = this.standings;
    for (let row = 0; row < named.length; row++) {
      named[row] = (named[row] ?? 0) * (this.factors[row] ?? 0);
      partial[row] = (partial[row] ?? 0) * (this.factors[row] ?? 0);
    }
  }
}
