import type { Company } from "@/lib/directory/profile";
import type { Filing } from "@/lib/matching/filing";
import type { Classification, ClassifyRequest, HeadingAnswer, HeadingRequest } from "@/lib/matching/requests";
import type { Completion, MapAnswer, SearchAnswer } from "@/lib/search/answer";
import type { SearchQuery, SuggestRequest } from "@/lib/search/query";

export interface CompanyView extends Omit<Company, "industries"> {
  placeName: string;
  /** `broader` runs from the division down to the node's parent; `terms` are typical of the industry. */
  industries: (Filing & { title: string; broader: { code: string; title: string }[]; terms: string[] })[];
  naics: { code: string; title: string | null }[];
}

export interface DirectoryStatus {
  /** Listings that a search can find. */
  companies: number;
  /** Whether those are the fictional sample listings. */
  samples: boolean;
}

/** All that pages, routes and commands ask of a running directory. Failures that a user can cure are `EidError`s. */
export interface Service {
  status(): DirectoryStatus;
  search(query: SearchQuery): Promise<SearchAnswer>;
  map(query: SearchQuery): MapAnswer;
  suggest(request: SuggestRequest): { completions: Completion[] };
  /** None unless it is published and shown. */
  company(slug: string): Promise<CompanyView | undefined>;
  headings(request: HeadingRequest): HeadingAnswer;
  classify(request: ClassifyRequest): Classification;
}
