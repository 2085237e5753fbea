import { z } from "zod";
import type { SimilarSupplier } from "@/lib/associations/similar/similar-suppliers";
import { choiceSchema, EVENTS_PER_HOUR, similarRequestSchema } from "@/lib/service/associations/requests";
import { named } from "../named";
import type { Operation } from "../operation";

const similarSuppliers = named<{ results: SimilarSupplier[] }>("SimilarSuppliers")(
  z.object({
    results: z.array(
      z.object({
        slug: z.string(),
        name: z.string(),
        placeName: z.string(),
        score: z.number().describe("From 0 to 1; 1 for a link that an editor has pinned."),
        reasons: z.array(z.string()),
      }),
    ),
  }),
);

export const ASSOCIATIONS_OPERATIONS: Operation[] = [
  {
    id: "similar",
    method: "get",
    path: "/companies/{slug}/similar",
    summary: "Find similar suppliers",
    description:
      "The published companies most like this one, by industry and products above all, with those that visitors or editors have linked to it.",
    request: similarRequestSchema,
    meanings: { limit: "The most companies to give." },
    answer: similarSuppliers,
    refusals: { 404: "`not_found`: no published company has this slug." },
    example: "limit=3",
  },
  {
    id: "events",
    method: "post",
    path: "/events",
    summary: "Record a visitor's choice",
    description:
      "Industries or companies that different visitors often choose in one visit become related. The sender's address tells visitors apart, and is not stored.",
    request: choiceSchema,
    answer: z.object({ recorded: z.literal(true) }),
    refusals: {
      403: "`forbidden`: a page of another site sent it.",
      404: "`not_found`: there is no such SIC code or published company.",
      429: `\`too_many_requests\`: more than ${EVENTS_PER_HOUR} events in an hour.`,
    },
    example: '{"industry": "2448"}',
  },
];
