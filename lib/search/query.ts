import { z } from "zod";
import { countParameter, textParameter } from "@/lib/text/parameters";

export const MAX_QUERY_LENGTH = 500;

/** The three fields of Jiang 1998, B.4.1, a SIC filter and a page. */
export const searchQuerySchema = z.object({
  industry: textParameter(MAX_QUERY_LENGTH).default(""),
  product: textParameter(MAX_QUERY_LENGTH).default(""),
  location: textParameter(MAX_QUERY_LENGTH).default(""),
  sic: textParameter(MAX_QUERY_LENGTH).default(""),
  limit: countParameter(1, 100).default(20),
  offset: countParameter(0, 10_000_000).default(0),
});

export type SearchQuery = z.infer<typeof searchQuerySchema>;

/** The fields that decide which listings match. */
export type SearchFields = Pick<SearchQuery, "industry" | "product" | "location" | "sic">;
