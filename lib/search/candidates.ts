import { scratch } from "@/lib/matching/words/scratch";
import type { ListingIndex } from "./listing-index";
import type { BitSet } from "./tables/bit-set";
import { BroughtPassages } from "./tables/brought-passages";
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

const [mentionScratch, firstScratch, endScratch] = [scratch(Int32Array), scratch(Int32Array), scratch(Int32Array)];

function lengthFactor(passages: number): number {
  return Math.fround(1 - LENGTH_COST * Math.log(passages));
}

/** The listings that may answer to a field, while it is matched. Only `standings` outlasts the next of these. */
export class Candidates {
  /** Its ranks are the rows. */
  readonly members: BitSet;
  readonly brought: BroughtPassages;
  readonly standings: Standings;
  /** By row: how many passages the listing has. */
  private readonly mentions: Int32Array;

  /** `chosen` must hold no listing that is struck out. */
  constructor({ texts }: ListingIndex, chosen: BitSet) {
    const listings = chosen.listings();
    const { length } = listings;
    const [mentions, firsts, ends] = [mentionScratch(length), firstScratch(length), endScratch(length)];
    // With no branch in it, this loop lets the processor wait for many rows' memory at once.
    for (let row = 0; row < length; row++) {
      const listing = listings[row] ?? 0;
      mentions[row] = texts.startOf(listing + 1) - texts.startOf(listing);
      firsts[row] = texts.firstPassageOf(listing);
      ends[row] = texts.firstPassageOf(listing + 1);
    }
    this.members = chosen.close();
    this.brought = new BroughtPassages(texts.passages.size, firsts.subarray(0, length), ends);
    this.mentions = mentions;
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
      const mentions = this.mentions[row] ?? 0;
      const factor = mentions < LENGTH_FACTORS.length ? (LENGTH_FACTORS[mentions] ?? 0) : lengthFactor(mentions);
      named[row] = (named[row] ?? 0) * factor;
      partial[row] = (partial[row] ?? 0) * factor;
    }
  }
}
