import { z } from "zod";
import { HEADING_SOURCES } from "@/lib/catalog/heading";
import type { Classification, HeadingAnswer } from "@/lib/matching/requests";
import { codes, maybeText, share, text } from "./company-schemas";
import { named } from "./named";

const heading = { heading: text, source: z.enum(HEADING_SOURCES) };
const corrected = maybeText.describe("The text with its spelling repaired, when that changed it.");

export const headingAnswer = named<HeadingAnswer>("HeadingAnswer")(
  z.strictObject({ results: z.array(z.strictObject({ code: text, ...heading, score: z.number() })), corrected }),
);

export const classification = named<Classification>("Classification")(
  z.strictObject({
    suggestions: z.array(
      z.strictObject({
        code: text.describe("Four digits."),
        title: text,
        confidence: share,
        naics: codes.describe("NAICS 2022 equivalents, the main one first."),
        evidence: z.array(z.strictObject(heading)).describe("The headings that the text matched."),
        secondary: z.boolean().describe("Whether it is a further industry of the business."),
      }),
    ),
    decision: z
      .enum(["accept", "review", "none"])
      .describe("`accept`: file it unseen. `review`: a person should choose. `none`: nothing fits."),
    goods: codes.describe("Harmonized System codes; empty without the goods pack."),
    corrected,
  }),
);
