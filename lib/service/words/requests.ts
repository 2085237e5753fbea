import { z } from "zod";
import { searchQuerySchema } from "@/lib/search/query";
import { countParameter } from "@/lib/text/parameters";
import { required, word } from "../lab/requests";

const sentence = required(1000, "a sentence");
const name = required(100, "a word or a short phrase");

export const relatedRequestSchema = searchQuerySchema.omit({ sort: true, limit: true, offset: true });
export const neighboursRequestSchema = z.object({ word, limit: countParameter(1, 50).default(10) });
export const alignRequestSchema = z.object({ a: sentence, b: sentence });
export const synonymSchema = z.object({
  first: name,
  second: name,
  state: z.enum(["accepted", "dismissed"], "must be accepted or dismissed"),
});

export type RelatedRequest = z.infer<typeof relatedRequestSchema>;
