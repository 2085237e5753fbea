import { z } from "zod";
import { HEADING_SOURCES, type HeadingSource } from "@/lib/catalog/heading";
import { countParameter, textParameter } from "@/lib/text/parameters";

const MODELS = ["default", "thesis", "vector"] as const;

export const MAX_CLASSIFY_LENGTH = 20_000;

export const headingRequestSchema = z.object({
  q: textParameter(500).default(""),
  limit: countParameter(1, 100).default(10),
  source: z.enum(HEADING_SOURCES, `must be one of ${HEADING_SOURCES.join(", ")}`).optional(),
  model: z.enum(MODELS, `must be one of ${MODELS.join(", ")}`).default("default"),
});

export type HeadingRequest = z.infer<typeof headingRequestSchema>;

export interface HeadingAnswer {
  results: { code: string; heading: string; source: HeadingSource; score: number }[];
  /** The query with its spelling repaired, when that changed it. */
  corrected: string | null;
}

export const classifyRequestSchema = z.object({
  text: textParameter(MAX_CLASSIFY_LENGTH).default(""),
  limit: countParameter(1, 50).default(5),
});

export type ClassifyRequest = z.infer<typeof classifyRequestSchema>;

export interface Suggestion {
  /** Four digits. */
  code: string;
  title: string;
  /** The estimated chance that this industry is right. */
  confidence: number;
  /** NAICS 2022 equivalents, the main one first. */
  naics: { code: string; title: string }[];
  /** The headings that the text matched. */
  evidence: { heading: string; source: HeadingSource }[];
  /** Whether the text gives grounds of its own for this industry, beside those for the first. */
  secondary: boolean;
}

export interface Classification {
  suggestions: Suggestion[];
  /** `accept`: file it unseen; `review`: a person should choose; `none`: nothing fits, and nothing is suggested. */
  decision: "accept" | "review" | "none";
  /** Harmonized System codes; empty without the goods pack. */
  goods: { code: string; title: string }[];
  corrected: string | null;
}
