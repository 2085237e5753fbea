import { z } from "zod";
import { countParameter, textParameter } from "@/lib/text/parameters";

export const EVENTS_PER_HOUR = 300;
export const SIMILAR_SHOWN = 6;
const LINKS_PER_PAGE = 50;
export const LINK_STATES = ["pinned", "learned", "removed"] as const;

export const choiceSchema = z
  .object({
    industry: textParameter(4).optional().describe("The SIC code, of any level, that the visitor chose."),
    company: textParameter(200).optional().describe("Or the slug of the company whose profile the visitor opened."),
  })
  .refine(({ industry, company }) => !industry !== !company, {
    path: ["industry"],
    message: 'or "company" must be given, but not both',
  });

export type Choice = z.infer<typeof choiceSchema>;

export const similarRequestSchema = z.object({ limit: countParameter(1, 12).default(SIMILAR_SHOWN) });

export const linksRequestSchema = z.object({
  of: textParameter(500).optional(),
  state: z.enum(LINK_STATES, `must be one of ${LINK_STATES.join(", ")}`).optional(),
  limit: countParameter(1, 10_000).default(LINKS_PER_PAGE),
  offset: countParameter(0, 10_000_000).default(0),
});

export type LinksRequest = z.infer<typeof linksRequestSchema>;

export const decisionSchema = z.object({
  first: textParameter(500),
  second: textParameter(500),
  action: z.enum(["pin", "remove", "reset"], "must be pin, remove or reset"),
  reason: textParameter(200).optional(),
});
