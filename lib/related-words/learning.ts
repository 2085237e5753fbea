import { createHash } from "node:crypto";
import type { CorpusModel } from "@/lib/corpus/model";
import { loadModel, saveModel } from "@/lib/corpus/model-file";
import type { PrismaClient } from "@/lib/db/generated/client";
import { readState } from "@/lib/directory/state";
import type { JobHandler } from "@/lib/jobs/run";
import { loadBuiltIn } from "@/lib/matching/model/matcher-parts";
import { loadReferenceData } from "@/lib/reference/store";
import { suggestSynonyms } from "./suggestions";
import { storeSuggestions } from "./synonyms";
import { builtInModel, catalogueTexts, learnTradeWords } from "./trade-model";

/** A larger directory is sampled evenly, so that learning takes the same time at any size. */
const MOST_LISTINGS = 20_000;
const LONGEST_TEXT = 600;
const PAGE = 2000;
const STEPS = 3;

/** Each real, published company's description and its list of products, without repeats. */
async function listingTexts(prisma: PrismaClient): Promise<string[]> {
  const { _max } = await prisma.company.aggregate({ _max: { id: true } });
  const last = _max.id ?? 0;
  const stride = last < 5 * MOST_LISTINGS ? 1 : Math.floor(last / MOST_LISTINGS);
  const texts = new Set<string>();
  for (let from = 1; from <= last && texts.size < 2 * MOST_LISTINGS; from += PAGE * stride) {
    const rows = await prisma.$queryRaw<{ texts: (string | null)[] }[]>`
      SELECT ARRAY[description, (
        SELECT string_agg(name, ', ' ORDER BY position) FROM product WHERE company_id = id AND role = 'sold')] AS texts
      FROM company WHERE status = 'published' AND NOT is_sample
        AND id = ANY(ARRAY(SELECT generate_series(${from}::int, ${from + (PAGE - 1) * stride}::int, ${stride}::int)))
      ORDER BY id`;
    for (const text of rows.flatMap((row) => row.texts)) if (text) texts.add(text.slice(0, LONGEST_TEXT));
  }
  return [...texts];
}

/** Learns the directory's related words afresh, if its texts have changed. */
export const learnWords: JobHandler = async ({ database: { prisma }, report }) => {
  const { revision, catalogRevision } = await readState(prisma);
  const revisions = `${revision} ${catalogRevision}`;
  const earlier = await prisma.learnedWords.findFirst({ select: { revisions: true, digest: true } });
  if (earlier?.revisions === revisions) return;
  const texts = [...catalogueTexts(await loadReferenceData(prisma)), ...(await listingTexts(prisma))];
  const digest = createHash("sha256").update(texts.join("\0")).digest("hex");
  if (earlier?.digest === digest) return void (await prisma.learnedWords.updateMany({ data: { revisions } }));
  await report(1, STEPS);
  const model = learnTradeWords(texts);
  await report(2, STEPS);
  const suggestions = suggestSynonyms(model, loadBuiltIn().terms);
  const row = { digest, revisions, model: saveModel(model), learnedAt: new Date() };
  await prisma.$transaction(async (tx) => {
    await report(STEPS, STEPS, tx);
    await tx.learnedWords.upsert({ where: { id: 1 }, create: row, update: row, select: { id: true } });
    await storeSuggestions(tx, suggestions);
  });
};

/** Gives the latest model each time that it is called, and loads it only when it is new. */
export function latestModel(prisma: PrismaClient): () => Promise<CorpusModel> {
  let held: { digest: string | undefined; model: Promise<CorpusModel> } | undefined;
  async function load(): Promise<CorpusModel> {
    const row = await prisma.learnedWords.findFirst({ select: { model: true } }).catch((error) => {
      held = undefined;
      throw error;
    });
    return row ? loadModel(row.model) : builtInModel();
  }
  return async () => {
    const digest = (await prisma.learnedWords.findFirst({ select: { digest: true } }))?.digest;
    if (!held || held.digest !== digest) held = { digest, model: load() };
    return held.model;
  };
}
