import { z } from "zod";
import { MAX_QUERY_LENGTH, searchFieldsSchema, searchQuerySchema } from "@/lib/search/query";
import { textParameter } from "@/lib/text/parameters";

const { location } = searchFieldsSchema.shape;
const sic = textParameter(20).default("").describe("A SIC code. Left out, it is the whole tree.");

export const placeRequestSchema = z.object({ location });

export const nodeRequestSchema = z.object({ sic, location });

export type NodeRequest = z.infer<typeof nodeRequestSchema>;

export const comparisonRequestSchema = z.object({
  sic,
  a: location.describe("A place, as in a search. Left out, it is the whole directory."),
  b: location.describe("The place to compare it with."),
});

export type ComparisonRequest = z.infer<typeof comparisonRequestSchema>;

export const jumpRequestSchema = z.object({
  q: textParameter(MAX_QUERY_LENGTH).default("").describe("A SIC or NAICS code, or any words."),
  location,
});

export type JumpRequest = z.infer<typeof jumpRequestSchema>;

export const reformulationRequestSchema = searchQuerySchema.omit({ sort: true, limit: true, offset: true });

export type ReformulationRequest = z.infer<typeof reformulationRequestSchema>;
