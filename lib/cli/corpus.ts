import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { CORPUS_MEASURES } from "@/lib/corpus/measures";
import type { CorpusModel } from "@/lib/corpus/model";
import { loadModel } from "@/lib/corpus/model-file";
import { openDatabase } from "@/lib/db/database";
import { EidError } from "@/lib/errors";
import { fileSource } from "@/lib/files/source";
import { alignmentOf, neighboursOf } from "@/lib/related-words/answers";
import { latestModel } from "@/lib/related-words/learning";
import { alignRequestSchema, neighboursRequestSchema } from "@/lib/service/words/requests";
import { readSettings } from "@/lib/settings";
import { parseParameters } from "@/lib/text/parameters";
import { plain } from "./terminal-text";

interface Options {
  model?: string;
  json?: boolean;
  limit?: string;
}

async function modelOf({ model }: Options): Promise<CorpusModel> {
  if (model) return loadModel(await buffer((await fileSource(model)).read()));
  const { prisma, close } = await openDatabase(readSettings());
  return latestModel(prisma)().finally(close);
}

function print({ json }: Options, answer: unknown, lines: string[]): void {
  console.log(json ? JSON.stringify(answer, null, 2) : lines.map(plain).join("\n"));
}

function measureLine({ measure, similarity }: { measure: string; similarity: number | null }): string {
  return `${measure.padEnd(26)}${similarity?.toFixed(3) ?? "(a word is too rare)"}`;
}

/** `eid corpus neighbours WORD` */
export async function neighboursCommand(given: string, options: Options): Promise<void> {
  const { word, limit } = parseParameters(neighboursRequestSchema, { word: given, limit: options.limit });
  const answer = neighboursOf(await modelOf(options), word, limit);
  if (answer.iterations.length === 0)
    throw new EidError(
      "not_found",
      plain(`"${word}" occurs ${answer.count} times as one word, too seldom to learn from.`),
    );
  const lines = answer.iterations.map(
    ({ neighbours }, at) =>
      `${at}: ${neighbours.map((each) => `${each.word} ${each.similarity.toFixed(2)}`).join(", ")}`,
  );
  print(options, answer, lines);
}

/** `eid corpus compare A B` */
export async function compareCommand(a: string, b: string, options: Options): Promise<void> {
  const model = await modelOf(options);
  const unknown = [a, b].find((word) => model.count(word) === 0);
  if (unknown !== undefined) throw new EidError("not_found", plain(`"${unknown}" is not a word of the model's text.`));
  const similarities = CORPUS_MEASURES.map((measure) => ({
    measure,
    similarity: model.wordSimilarity(a, b, measure) ?? null,
  }));
  print(options, { similarities }, similarities.map(measureLine));
}

/** `eid corpus align A B` */
export async function alignCommand(first: string, second: string, options: Options): Promise<void> {
  const { a, b } = parseParameters(alignRequestSchema, { a: first, b: second });
  const answer = alignmentOf(await modelOf(options), a, b);
  const steps = answer.path.map(({ a = "-", b = "-", cost }) => `${cost.toFixed(2)}  ${a.padEnd(20)}${b}`);
  print(options, answer, [...steps, "", ...answer.similarities.map(measureLine)]);
}

/** `eid corpus nearest SENTENCE` */
export async function nearestCommand(text: string, options: Options): Promise<void> {
  const schema = z.object({ sentence: alignRequestSchema.shape.a, limit: neighboursRequestSchema.shape.limit });
  const { sentence, limit } = parseParameters(schema, { sentence: text, limit: options.limit });
  const sentences = (await modelOf(options)).nearestSentences(sentence, limit);
  const lines = sentences.map((each) => `${each.similarity.toFixed(3)}  ${each.sentence}`);
  print(options, { sentences }, lines.length > 0 ? lines : ["No sentence is like it."]);
}
