import { enqueue } from "@/lib/jobs/queue";
import { type AlignmentAnswer, alignmentOf, type NeighboursAnswer, neighboursOf } from "@/lib/related-words/answers";
import { latestModel } from "@/lib/related-words/learning";
import { relatedSearches } from "@/lib/related-words/related-searches";
import { decideSynonym, listSynonyms, type Synonym, type SynonymDecision } from "@/lib/related-words/synonyms";
import type { Step } from "@/lib/search/answer";
import { searchQuerySchema } from "@/lib/search/query";
import { fieldsOf } from "@/lib/search/selection";
import type { ServiceContext } from "../context";
import { LEARN_NOW, LEARN_WORDS } from "./jobs";
import type { RelatedRequest } from "./requests";

export interface WordsOverview {
  synonyms: Synonym[];
  hasLearned: boolean;
  isLearning: boolean;
  /** Of the last run, if it failed. */
  error: string | null;
}

export interface WordsService {
  related(request: RelatedRequest): Promise<{ searches: Step[] }>;
  neighbours(request: { word: string; limit: number }): Promise<NeighboursAnswer>;
  align(request: { a: string; b: string }): Promise<AlignmentAnswer>;
  overview(): Promise<WordsOverview>;
  decide(decision: SynonymDecision): Promise<void>;
  learnNow(): Promise<void>;
}

export function wordsService({ database: { prisma }, live }: Pick<ServiceContext, "database" | "live">): WordsService {
  const model = latestModel(prisma);
  return {
    async related(request): ReturnType<WordsService["related"]> {
      const [learned, { index }] = [await model(), live];
      return { searches: relatedSearches(index, learned, fieldsOf(index, searchQuerySchema.parse(request))) };
    },
    neighbours: async ({ word, limit }) => neighboursOf(await model(), word, limit),
    align: async ({ a, b }) => alignmentOf(await model(), a, b),
    async overview(): Promise<WordsOverview> {
      const jobs = await prisma.job.findMany({
        where: { kind: LEARN_WORDS },
        orderBy: { finishedAt: { sort: "desc", nulls: "first" } },
        take: 3,
      });
      return {
        synonyms: await listSynonyms(prisma),
        hasLearned: (await prisma.learnedWords.count()) > 0,
        isLearning: jobs.some(
          ({ state, repeatSeconds }) => state === "running" || (state === "queued" && !repeatSeconds),
        ),
        error: jobs.find(({ finishedAt }) => finishedAt)?.error ?? null,
      };
    },
    decide: (decision) => decideSynonym(prisma, decision).then(() => live.catchUp()),
    learnNow: async () => void (await enqueue(prisma, LEARN_NOW)),
  };
}
