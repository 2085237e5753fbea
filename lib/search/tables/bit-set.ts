import { countBits } from "@/lib/matching/words/bits";
import type { Listings } from "./listing-sets";

/** Some of the listings below `span`. At a bit each, a million fit the processor's cache. */
export class BitSet {
  readonly words: Int32Array;
  size = 0;
  /** By word: how many members come before it. */
  private ranks = new Int32Array(0);

  constructor(span: number) {
    this.words = new Int32Array((span + 31) >>> 5);
  }

  has(listing: number): boolean {
    return ((this.words[listing >>> 5] ?? 0) & (1 << listing)) !== 0;
  }

  add(listing: number): void {
    const word = this.words[listing >>> 5] ?? 0;
    this.words[listing >>> 5] = word | (1 << listing);
    this.size += (~word >>> listing) & 1;
  }

  /** Ends the adding, and makes `rankOf` ready. */
  close(): this {
    const { words } = this;
    const ranks = new Int32Array(words.length);
    for (let word = 1; word < words.length; word++)
      ranks[word] = (ranks[word - 1] ?? 0) + countBits(words[word - 1] ?? 0);
    this.ranks = ranks;
    return this;
  }

  /** A member's position in rising order. A table of positions would not stay in the cache. */
  rankOf(listing: number): number {
    return (this.ranks[listing >>> 5] ?? 0) + countBits((this.words[listing >>> 5] ?? 0) & ~(-1 << listing));
  }

  listings(): Listings {
    const { words } = this;
    const listings = new Int32Array(this.size);
    for (let word = 0, count = 0; count < listings.length; word++) {
      for (let bits = words[word] ?? 0; bits !== 0; bits &= bits - 1)
        listings[count++] = (word << 5) | (31 - Math.clz32(bits & -bits));
    }
    return listings;
  }
}
