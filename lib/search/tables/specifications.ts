import type { Offered } from "@/lib/attributes/judge";
import { Dictionary } from "@/lib/matching/words/dictionary";
import type { Shelf } from "@/lib/matching/words/shelf";

/** The number of the list that states nothing. */
export const NO_SPECIFICATIONS = 0;

/** JSON has no word for infinity, so an open end is written as null. */
function withOpenEnds(key: string, value: unknown): unknown {
  if (value !== null) return value;
  return key === "min" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
}

/** The distinct lists of attributes that listings state. They are read when a listing comes in, never in a search. */
export class Specifications {
  private readonly distinct: Dictionary;
  private readonly lists = new Map<number, Offered[]>();

  constructor(shelf: Shelf) {
    this.distinct = new Dictionary(shelf);
    this.distinct.enrol("[]");
  }

  get size(): number {
    return this.distinct.size;
  }

  numberOf(attributes: readonly Offered[]): number {
    if (attributes.length === 0) return NO_SPECIFICATIONS;
    return this.distinct.enrol(
      JSON.stringify(attributes.map(({ name, aspect, values }) => ({ name, aspect, values }))),
    );
  }

  at(number: number): Offered[] {
    return this.lists.getOrInsertComputed(number, () => JSON.parse(this.distinct.texts[number] ?? "", withOpenEnds));
  }
}
