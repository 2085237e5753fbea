import type { Listing } from "@/lib/directory/listings";
import { IntList } from "@/lib/matching/words/int-list";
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
  readonly types: IntList = new IntList();
  readonly headcounts: IntList = new IntList();
  /** One past the last band where the size is not stated. */
  readonly sizeBands: IntList = new IntList();
  readonly sales = new Map<number, { amount: number; currency: string | null }>();
  readonly yearsFounded = new Map<number, number>();
  readonly certifications = new Map<number, string[]>();

  /** `implied` holds the business types of the listing's industries. */
  add(listing: Listing, implied: number): void {
    const { businessTypes, annualSales, currency, country, yearFounded, certifications } = listing;
    const number = this.types.length;
    this.types.push(businessTypes?.length ? typeSet(businessTypes) : implied);
    const headcount = headcountOf(listing);
    this.headcounts.push(headcount);
    this.sizeBands.push(
      headcount === UNSTATED ? SIZE_BANDS.length : SIZE_BANDS.findLastIndex((least) => headcount >= least),
    );
    if (typeof annualSales === "number")
      this.sales.set(number, { amount: annualSales, currency: currency ?? (country === "US" ? "USD" : null) });
    if (yearFounded) this.yearsFounded.set(number, yearFounded);
    if (certifications?.length) this.certifications.set(number, certifications);
  }
}
