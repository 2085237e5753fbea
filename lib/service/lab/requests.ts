import { z } from "zod";
import { MEASURES, type Measure } from "@/lib/similarity/measures";

export function required(maxLength: number, what: string): z.ZodString {
  const rule = `must be ${what}`;
  return z.string(rule).trim().min(1, rule).max(maxLength, `must be at most ${maxLength} characters`);
}

export const HEADINGS_EXPLAINED = 5;

export const word = required(100, "a word, such as pallet");

export const wordPairSchema = z.object({ a: word, b: word });

export const similarityRequestSchema = wordPairSchema.extend({
  measure: z.enum(MEASURES, `must be one of ${MEASURES.join(", ")}`).default("default"),
});

export const sensesRequestSchema = z.object({ text: required(1000, "a sentence") });

export const explainRequestSchema = z.object({ q: required(500, "a phrase, such as wood skids") });

export type WordPair = z.infer<typeof wordPairSchema>;

export type SimilarityRequest = z.infer<typeof similarityRequestSchema>;

export interface SimilarityAnswer {
  /** Higher is closer. 0 when a word is unknown. */
  score: number;
  measure: Measure;
  /** The words that the measure does not know. */
  unknown: string[];
  /** Says so in words. */
  note: string | null;
}
