import { z } from "zod";
import { countParameter, textParameter } from "@/lib/text/parameters";

export const MAX_QUERY_LENGTH = 500;

const ROLES = ["suppliers", "purchasers"] as const;
const SORTS = ["relevance", "distance", "size", "name"] as const;

function field(meaning: string): z.ZodDefault<z.ZodString> {
  return textParameter(MAX_QUERY_LENGTH).default("").describe(meaning);
}

/** The three fields of Jiang 1998, B.4.1, and the constraints of B.4.4.4. Each is text, and empty when not given. */
export const searchFieldsSchema = z.object({
  industry: field("A line of business in any words, or SIC or NAICS codes."),
  product: field(
    'A product or service, with any requirements (`purity at least 99.5%`), "quoted phrases" and -exclusions.',
  ),
  location: field("Places: `Ohio or Michigan`, `New England`, `EU`, `within 100 miles of Chicago`, `near 60601`."),
  sic: field("Keeps to companies filed at or under these SIC codes."),
  type: field("Business types, any of which will do: `manufacturer,distributor`."),
  employees: field("A range of employees: `50-99`, `100+`, `-20`."),
  sales: field("A range of annual sales, in US dollars unless a currency is named: `1M-10M`, `5M+`."),
  years: field("A range of years in business: `10+`."),
  certification: field("Certifications, all of which are needed: `ISO 9001,HACCP`."),
  find: z
    .enum(["", ...ROLES], `must be ${ROLES.join(" or ")}`)
    .default("")
    .describe("`purchasers` searches what companies want to buy."),
});

/** The fields that decide which listings match. */
export type SearchFields = z.infer<typeof searchFieldsSchema>;

export const searchQuerySchema = searchFieldsSchema.extend({
  q: field("A whole sentence. It is split into the other fields, and fills those that are not given."),
  sort: z.enum(SORTS, `must be one of ${SORTS.join(", ")}`).default("relevance"),
  limit: countParameter(1, 100).default(20),
  offset: countParameter(0, 10_000_000).default(0),
});

export type SearchQuery = z.infer<typeof searchQuerySchema>;

export const suggestRequestSchema = z.object({
  q: field("What has been typed so far."),
  field: z.enum(["q", "industry", "product", "location"], "must be q, industry, product or location").default("q"),
  limit: countParameter(1, 20).default(8),
});

export type SuggestRequest = z.infer<typeof suggestRequestSchema>;
