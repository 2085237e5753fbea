import type { AttributeName } from "@/lib/attributes/names";
import type { Place } from "@/lib/geography/place";
import type { Filing } from "@/lib/matching/filing";
import type { SearchFields } from "./query";

/** A requirement, judged on the product that matched. A supplier that fails one is left out. */
export interface RequirementCheck {
  name: AttributeName;
  /** As the buyer asked it: "purity at least 99.5%". */
  asked: string;
  verdict: "met" | "unknown";
  /** The supplier's own words, when they meet it. */
  offered: string | null;
}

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
  /** The first few product names, the one that matched first. */
  products: string[];
  /** The sentence that matched, or else the opening of the description. */
  summary: string | null;
  isSample: boolean;
  requirements: RequirementCheck[];
  /** The words, as the listing spells them, that matched in its name, `products` or `summary`. */
  highlights: string[];
  /** From the place asked for, when that is a city, a postal code or a radius. */
  distanceKm: number | null;
  businessTypes: string[];
  /** "50–99". */
  employees: string | null;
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

/** One thing that the search asks. Replacing `text` inside `fields[field]` edits it, and `without` removes it. */
export interface Chip {
  kind: "industry" | "product" | "requirement" | "phrase" | "exclusion" | "place" | "constraint";
  field: keyof SearchFields;
  /** "Purity", "Place", "Employees". */
  title: string;
  /** As it was understood: "at least 99.5%". */
  label: string;
  text: string;
  without: Partial<SearchFields>;
}

export interface Interpretation {
  /** The search as fields, with any sentence in `q` split into them. Steps and chips apply to these. */
  fields: SearchFields;
  chips: Chip[];
  /** How many suppliers were left out for failing a requirement. */
  failedRequirements: number;
  /** When nothing matches: what emptied the result, in a sentence. */
  emptiedBy: string | null;
  /** Whether the results have distances to sort by. */
  hasDistances: boolean;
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
  facets: { industry: Step[]; place: Step[]; type: Step[]; size: Step[] };
  interpretation: Interpretation;
  /** When nothing matched, the nearest searches that have results; else those that drop a failed requirement. */
  relaxations: Step[];
}

/** Where all of a search's results are. */
export interface MapAnswer {
  /** The places with most results, each with the step that narrows the search to it. */
  points: (Step & { latitude: number; longitude: number })[];
  /** Results that are at none of the points. */
  elsewhere: number;
  /** The radius asked for. */
  circle: { latitude: number; longitude: number; radiusKm: number } | null;
}

export interface Completion {
  kind: "term" | "industry" | "company" | "place";
  /** The field's whole text once this is chosen. */
  text: string;
  label: string;
  /** An industry's code, a term's industry, a company's place. */
  detail: string;
  /** For a company. */
  slug?: string;
}
