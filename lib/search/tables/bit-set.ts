import type { Listings } from "./listing-sets";

/** Some of the listings below `span`. At a bit each, a million fit the processor's cache. */
export class BitSet {
  readonly words: Int32Array;
  size = 0;

  constructor(span: number) {
    this.words = new Int32Array((span + 31) >>> 5);
  }

  has(listing: number): boolean {
    return ((this.words[listing >>> 5] ?? 0) & (1 << listing)) !== 0;
  }

  add(listing: number): void {
    if (this.has(listing)) return;
    this.words[listing >>> 5] = (this.words[listing >>> 5] ?? 0) | (1 << listing);
    this.size++;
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
