import { z } from "zod";
import { SEQUENCE_MEASURES } from "@/lib/corpus/measures";
import type { AlignmentAnswer, NeighboursAnswer } from "@/lib/related-words/answers";
import { alignRequestSchema, neighboursRequestSchema, relatedRequestSchema } from "@/lib/service/words/requests";
import { named } from "../named";
import type { Operation } from "../operation";
import { step } from "../search-schemas";

const neighbours = named<NeighboursAnswer>("LearnedNeighbours")(
  z.object({
    word: z.string(),
    count: z.number().describe("How often it occurs in the texts that were learned from."),
    iterations: z
      .array(
        z.object({
          meanSimilarity: z.number().describe("Over a sample of pairs of words."),
          change: z.number().describe("How far those pairs moved, on average, since the iteration before."),
          neighbours: z.array(z.object({ word: z.string(), similarity: z.number() })),
        }),
      )
      .describe("From the binary hypothesis on. Empty for a word that occurs too seldom."),
  }),
);

const alignment = named<AlignmentAnswer>("SentenceAlignment")(
  z.object({
    path: z
      .array(z.object({ a: z.string().optional(), b: z.string().optional(), cost: z.number() }))
      .describe("The editing path. A deletion has no `b`, an insertion no `a`."),
    similarities: z.array(z.object({ measure: z.enum(SEQUENCE_MEASURES), similarity: z.number() })),
  }),
);

export const WORDS_OPERATIONS: Operation[] = [
  {
    id: "related",
    method: "get",
    path: "/related",
    summary: "Find related searches",
    description: "A search with one of its words changed for a learned neighbour, and the total that each gives.",
    request: relatedRequestSchema,
    answer: z.object({ searches: z.array(step) }),
    example: "product=citric+acid",
  },
  {
    id: "neighbours",
    method: "get",
    path: "/corpus/neighbours",
    summary: "List a word's learned neighbours",
    description: "The words that are used most like it in the catalogue and the listings, after each iteration.",
    request: neighboursRequestSchema,
    meanings: { word: "One word.", limit: "The most neighbours for an iteration." },
    answer: neighbours,
    example: "word=hdpe",
  },
  {
    id: "align",
    method: "get",
    path: "/corpus/align",
    summary: "Align two sentences",
    description:
      "By the normalised edit distance, where substituting a word costs the less the more similar the other is.",
    request: alignRequestSchema,
    meanings: { a: "A sentence.", b: "The sentence to compare it with." },
    answer: alignment,
    example: "a=we+make+brass+valves&b=we+also+make+bronze+valves",
  },
];
