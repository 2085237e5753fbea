import { IntList } from "@/lib/matching/words/int-list";

/** A positive score for some of the listings. */
export class Scores {
  readonly listings: IntList = new IntList();
  private readonly values: Float32Array;

  constructor(span: number) {
    this.values = new Float32Array(span);
  }

  get count(): number {
    return this.listings.length;
  }

  of(listing: number): number {
    return this.values[listing] ?? 0;
  }

  /** Keeps the higher of this score and the listing's present one, and tells whether that is this one. */
  raise(listing: number, score: number): boolean {
    const present = this.of(listing);
    if (Math.fround(score) <= present) return false;
    if (present === 0) this.listings.push(listing);
    this.values[listing] = score;
    return true;
  }
}
