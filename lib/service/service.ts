import type { AttributeName } from "@/lib/attributes/names";
import type { Company, Product } from "@/lib/directory/profile";
import type { Filing } from "@/lib/matching/filing";
import type { Classification, ClassifyRequest, HeadingAnswer, HeadingRequest } from "@/lib/matching/requests";
import type { Completion, MapAnswer, SearchAnswer } from "@/lib/search/answer";
import type { SearchQuery, SuggestRequest } from "@/lib/search/query";
import type { ExportRequest } from "./requests";

export interface ProductView extends Product {
  /** What was read from its name, description and `attributes`. `label` is the meaning of `text`, the company's words. */
  specifications: { name: AttributeName; label: string; text: string }[];
}

export interface CompanyView extends Omit<Company, "industries" | "products"> {
  products: ProductView[];
  /** Whether its contact details were left out, because the client has had its allowance of them. */
  contactsWithheld: boolean;
  placeName: string;
  /** `broader` runs from the division down to the node's parent; `terms` are typical of the industry. */
  industries: (Filing & { title: string; broader: { code: string; title: string }[]; terms: string[] })[];
  naics: { code: string; title: string | null }[];
}

export interface CompanyList {
  companies: CompanyView[];
  /** The slugs asked for under which the public sees no company. */
  missing: string[];
}

export interface ExportedFile {
  bytes: Uint8Array<ArrayBuffer>;
  /** How many companies matched, which may be more than the file holds. */
  total: number;
}

export interface SitemapEntry {
  slug: string;
  updatedAt: Date;
}

export interface DirectoryStatus {
  /** Listings that a search can find. */
  companies: number;
  /** Whether those are the fictional sample listings. */
  samples: boolean;
}

/** Searching, classifying and reading profiles. */
export interface BuyerService {
  status(): DirectoryStatus;
  search(query: SearchQuery): Promise<SearchAnswer>;
  map(query: SearchQuery): MapAnswer;
  suggest(request: SuggestRequest): { completions: Completion[] };
  /** None unless it is published and shown. Refused when `client` has had its allowance of contact details. */
  company(slug: string, client: string): Promise<CompanyView | undefined>;
  /** In the order of `slugs`. Past the client's allowance they come without contact details. */
  companies(slugs: string[], client: string): Promise<CompanyList>;
  isListed(slug: string): Promise<boolean>;
  /** `origin` begins the profiles' addresses. */
  export(request: ExportRequest, visitor: { client: string; origin: string }): Promise<ExportedFile>;
  /** The highest id of a real, published company. Files go by ranges of ids, so that no request counts them all. */
  sitemapSize(): Promise<number>;
  sitemapEntries(afterId: number, span: number): Promise<SitemapEntry[]>;
  headings(request: HeadingRequest): HeadingAnswer;
  classify(request: ClassifyRequest): Classification;
}
