import { z } from "zod";
import { searchQuerySchema } from "@/lib/search/query";
import { SHORTLIST_CAP } from "./caps";

/** The distinct slugs of a `slugs` parameter, in its order. */
export function slugsIn(text: string): string[] {
  return [...new Set(text.split(",").map((slug) => slug.trim()))].filter(Boolean);
}

export const companiesRequestSchema = z.object({
  slugs: z
    .string("must be text")
    .refine((text) => slugsIn(text).length <= SHORTLIST_CAP, `must name at most ${SHORTLIST_CAP} companies`)
    .default("")
    .describe(`At most ${SHORTLIST_CAP} companies' slugs, separated by commas.`),
});

export const exportRequestSchema = z.object({
  format: z.enum(["csv", "xlsx"], "must be csv or xlsx").default("csv").describe("The kind of file."),
  ...companiesRequestSchema.shape,
  ...searchQuerySchema.omit({ limit: true, offset: true }).shape,
});

export type ExportRequest = z.infer<typeof exportRequestSchema>;
