import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { buffer, text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import type { Weighting } from "@/lib/corpus/context-table";
import { CorpusModel } from "@/lib/corpus/model";
import { saveModel } from "@/lib/corpus/model-file";
import { openDatabase } from "@/lib/db/database";
import { EidError } from "@/lib/errors";
import { bufferSource, fileSource } from "@/lib/files/source";
import { encodingOf, readText } from "@/lib/files/text";
import { enqueue } from "@/lib/jobs/queue";
import { runToEnd } from "@/lib/jobs/run";
import { learnWords } from "@/lib/related-words/learning";
import { LEARN_NOW } from "@/lib/service/words/jobs";
import { readSettings } from "@/lib/settings";
import { countParameter, parseParameters } from "@/lib/text/parameters";
import { withProgress } from "./progress";

interface LearnOptions {
  output: string;
  force?: boolean;
  weighting: Weighting;
  unguarded?: boolean;
}

/** About ten million words. */
const MOST_BYTES = 60e6;

const countsSchema = z.object({ window: countParameter(1, 10), iterations: countParameter(0, 20) });

async function readTexts(files: string[]): Promise<string[]> {
  const texts: string[] = [];
  let room = MOST_BYTES;
  for (const file of files) {
    const source = await fileSource(file);
    try {
      if (source.size > room) throw new RangeError();
      const stored = await buffer(source.read());
      const bytes = file.endsWith(".gz") ? gunzipSync(stored, { maxOutputLength: room }) : stored;
      room -= bytes.length;
      const plain = bufferSource(file, bytes);
      const encoding = await encodingOf(plain);
      if (!encoding) throw new TypeError("The encoding is unknown.");
      texts.push(await text(readText(plain, encoding)));
    } catch (cause) {
      if (cause instanceof RangeError)
        throw new EidError("file_too_large", `The texts may hold at most ${MOST_BYTES / 1e6} MB in all.`);
      throw new EidError("invalid_file", `${file} is damaged, or is no plain text. Save it as UTF-8.`, { cause });
    }
  }
  return texts;
}

/** `eid corpus learn FILES... --output MODEL` */
export async function learnCommand(
  files: string[],
  { output, force, weighting, unguarded, ...counts }: LearnOptions,
): Promise<void> {
  const options = { ...parseParameters(countsSchema, counts), weighting, isGuarded: !unguarded };
  if (!force && existsSync(output)) throw new EidError("conflict", `${output} exists. Add --force to replace it.`);
  const texts = await readTexts(files);
  const model = await withProgress("Learning", async (update) => CorpusModel.learn(texts, options, update));
  await writeFile(output, saveModel(model)).catch((cause) => {
    throw new EidError("invalid_file", `Cannot write ${output} (${cause.code}).`, { cause });
  });
  const [tokens, words] = [model.corpus.size, model.corpus.words.length].map((count) => count.toLocaleString("en-US"));
  console.log(`Learned from ${tokens} tokens, ${words} of them distinct, and wrote ${output}.`);
  for (const [at, { meanSimilarity, change }] of model.iterations.entries())
    console.log(
      `  Iteration ${at}: mean similarity ${meanSimilarity.toFixed(3)}${at > 0 ? `, moved by ${change.toFixed(3)}` : ""}`,
    );
}

/** `eid corpus update` */
export async function updateCommand(): Promise<void> {
  const settings = readSettings();
  const database = await openDatabase(settings);
  try {
    const id = await enqueue(database.prisma, LEARN_NOW);
    const { error } = await withProgress("Learning", (update) =>
      runToEnd({ database, settings }, id, learnWords, update),
    );
    if (error) throw new EidError("database_unusable", `Learning stopped. ${error}`);
    const count = await database.prisma.synonym.count({ where: { state: "suggested" } });
    console.log(`The related words are up to date. ${count} suggested synonyms wait at /admin/words.`);
  } finally {
    await database.close();
  }
}
