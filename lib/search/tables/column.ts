import { Dictionary } from "@/lib/matching/words/dictionary";
import type { IntList } from "@/lib/matching/words/int-list";
import type { Shelf } from "@/lib/matching/words/shelf";
import { keepCoded, type Listings } from "./listing-sets";
import { countPassing } from "./tally";

/** A value for each listing, of which few are distinct. Each distinct one is kept, and tested, once. */
export class Column<Value> {
  /** By listing: the number of its value. */
  readonly codes: IntList;
  private readonly distinct: Dictionary;
  private readonly values: Value[] = [];

  constructor(shelf: Shelf) {
    this.codes = shelf.list();
    this.distinct = new Dictionary(shelf);
  }

  /** How many distinct values there are. */
  get size(): number {
    return this.distinct.size;
  }

  push(value: Value): void {
    this.codes.push(this.distinct.enrol(JSON.stringify(value)));
  }

  value(code: number): Value {
    while (this.values.length <= code) this.values.push(JSON.parse(this.distinct.texts[this.values.length] ?? ""));
    return this.values[code] as Value;
  }

  at(listing: number): Value {
    return this.value(this.codes.at(listing));
  }

  counter(test: (value: Value) => boolean): (listings: Listings) => number {
    return (listings) => countPassing(this.codes, listings, this.size, (code) => test(this.value(code)));
  }

  keeper(test: (value: Value) => boolean): (listings: Listings) => Listings {
    return keepCoded(this.codes, this.size, (code) => test(this.value(code)));
  }
}
