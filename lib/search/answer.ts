import type { Place } from "@/lib/geography/place";
import type { Filing } from "@/lib/matching/filing";
import type { SearchFields } from "./query";

export interface SearchResult extends Place {
  id: number;
  slug: string;
  name: string;
  /** The place in words: "Dayton, Ohio, United States". */
  placeName: string;
  /** From 0 to 1. */
  score: number;
  /** Why it matched, as sentences in a buyer's words. What is quoted stands between “ and ”. */
  reasons: string[];
  /** The primary one first. */
  industries: (Filing & { title: string })[];
  /** The first few product names. */
  products: string[];
  /** The opening of the description. */
  summary: string | null;
  isSample: boolean;
}

/** Another search that is one click away: the present one with these fields replaced. */
export interface Step {
  label: string;
  fields: Partial<SearchFields>;
  /** How many suppliers it gives. */
  count: number;
}

export interface MatchedIndustry {
  code: string;
  title: string;
  /** The heading that led there; none when the code was typed. */
  heading: string | null;
  score: number;
}

/** How the words of one field were read. */
export interface FieldReading {
  /** The field with its spelling repaired, when that changed it. */
  corrected: string | null;
  /** The separate things asked for. */
  needs: string[];
  /** Sales words and quantities, which do not decide the match. */
  setAside: string[];
  industries: MatchedIndustry[];
}

/** Which of the fallbacks of Jiang 1998, B.4.3 was taken. */
export type Fallback = "no_heading" | "no_companies" | "few_companies";

export interface Interpretation {
  industry: FieldReading | null;
  product: FieldReading | null;
  /** `places` is empty when the place is unknown, and then nothing matches. */
  location: { places: string[]; alternatives: Step[] } | null;
  sic: { code: string; title: string }[];
  fallback: Fallback | null;
  /** Sentences for the buyer: a fallback taken, an unknown place. */
  notes: string[];
}

export interface SearchAnswer {
  total: number;
  results: SearchResult[];
  facets: { industry: Step[]; place: Step[] };
  interpretation: Interpretation;
  /** When nothing matched, the nearest searches that have results. */
  relaxations: Step[];
}
