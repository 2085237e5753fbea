import type { Listing } from "@/lib/directory/listings";
import type { IntList } from "@/lib/matching/words/int-list";
import type { Shelf } from "@/lib/matching/words/shelf";
import { Column } from "../tables/column";
import { typeSet } from "./business-types";

export const UNSTATED = -1;
/** The least number of employees in each band. */
export const SIZE_BANDS: readonly number[] = [0, 10, 50, 100, 250, 1000];

/** A company that gives a range counts at its middle, so that it is of one size only. */
function headcountOf({ employeesMin: min = null, employeesMax: max = null }: Listing): number {
  return max === null ? (min ?? UNSTATED) : Math.round(((min ?? 0) + max) / 2);
}

/** What the listings say of their business (Jiang 1998, B.4.4.4), by listing number. */
export class Particulars {
  /** Sets of business types. */
  readonly types: IntList;
  readonly headcounts: IntList;
  /** One past the last band where the size is not stated. */
  readonly sizeBands: IntList;
  readonly sales: Column<{ amount: number; currency: string | null } | null>;
  readonly yearsFounded: Column<number | null>;
  readonly certifications: Column<string[]>;

  constructor(shelf: Shelf) {
    this.types = shelf.list();
    this.headcounts = shelf.list();
    this.sizeBands = shelf.list();
    this.sales = new Column(shelf);
    this.yearsFounded = new Column(shelf);
    this.certifications = new Column(shelf);
  }

  /** `implied` holds the business types of the listing's industries. */
  add(listing: Listing, implied: number): void {
    const { businessTypes, annualSales, currency, country, yearFounded, certifications } = listing;
    this.types.push(businessTypes?.length ? typeSet(businessTypes) : implied);
    const headcount = headcountOf(listing);
    this.headcounts.push(headcount);
    this.sizeBands.push(
      headcount === UNSTATED ? SIZE_BANDS.length : SIZE_BANDS.findLastIndex((least) => headcount >= least),
    );
    const money = currency ?? (country === "US" ? "USD" : null);
    this.sales.push(typeof annualSales === "number" ? { amount: annualSales, currency: money } : null);
    this.yearsFounded.push(yearFounded || null);
    this.certifications.push(certifications ?? []);
  }
}
