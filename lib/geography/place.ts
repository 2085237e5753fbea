/** Where a company is, as far as is known. */
export interface Place {
  city: string | null;
  /** ISO 3166-2 subdivision code without the country (`OH`) where it is known, else the text as given. */
  region: string | null;
  /** ISO 3166-1 alpha-2. */
  country: string | null;
}
