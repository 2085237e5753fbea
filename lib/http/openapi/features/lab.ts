import { z } from "zod";
import { type SimilarityAnswer, sensesRequestSchema, similarityRequestSchema } from "@/lib/service/lab/requests";
import type { TaggedNoun } from "@/lib/similarity/disambiguation";
import { MEASURES, TAXONOMY_MEASURES } from "@/lib/similarity/measures";
import { named } from "../named";
import type { Operation } from "../operation";

const similarity = named<SimilarityAnswer>("Similarity")(
  z.object({
    score: z.number().describe("Higher is closer. Never below 0, which is also the score when a word is unknown."),
    measure: z.enum(MEASURES),
    unknown: z.array(z.string()).describe("The words that the measure does not know."),
    note: z.string().nullable().describe("Why a word is unknown, and what to try."),
  }),
);

const sense = z.object({
  number: z.number().describe("WordNet's sense number."),
  names: z.array(z.string()),
  gloss: z.string(),
  count: z.number().describe("Its uses in the SemCor corpus."),
  share: z.number().describe("Its share of the evidence from frequency and context. A noun's shares sum to 1."),
  chosenBy: z.array(z.enum(TAXONOMY_MEASURES)).describe("The measures by which the nearest nouns alone choose it."),
});

const senses = named<{ nouns: TaggedNoun[] }>("Senses")(
  z.object({
    nouns: z.array(
      z.object({ word: z.string(), lemma: z.string(), senses: z.array(sense).describe("The likeliest first.") }),
    ),
  }),
);

export const LAB_OPERATIONS: Operation[] = [
  {
    id: "similarity",
    method: "get",
    path: "/similarity",
    summary: "Score how alike two words are",
    description:
      "`default`, `dice` and `jaccard` run from 0 to 1, `edge` and `jiang-conrath` from 0 to 30, and `resnik` is in bits. `default` knows WordNet's nouns, verbs and adjectives, and the others its nouns.",
    request: similarityRequestSchema,
    meanings: { a: "An English word or compound.", b: "Another.", measure: "How to compare them." },
    answer: similarity,
    example: "a=crate&b=carton&measure=jiang-conrath",
  },
  {
    id: "senses",
    method: "get",
    path: "/senses",
    summary: "Choose the senses of a sentence's nouns",
    description: "Each noun of the text, with its WordNet senses ranked by their frequency and their fit to the text.",
    request: sensesRequestSchema,
    meanings: { text: "An English sentence, or a few." },
    answer: senses,
    example: "text=The+crane+lifted+steel+beams",
  },
];
