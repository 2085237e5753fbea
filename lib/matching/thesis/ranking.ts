import type { Heading } from "@/lib/catalog/heading";

export interface ScoredHeading {
  heading: Heading;
  /** From 0 to 1. */
  score: number;
}

export interface MatchOptions {
  limit: number;
  /** Keeps the search to some of the headings. */
  accepts?: (heading: Heading) => boolean;
}
