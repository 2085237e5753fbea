import type { Prisma, PrismaClient, Synonym } from "@/lib/db/generated/client";
import { changeCatalog } from "@/lib/directory/lessons";
import { EidError } from "@/lib/errors";
import { loadBuiltIn } from "@/lib/matching/model/matcher-parts";
import { PAUSE } from "@/lib/matching/words/term-reader";
import { foldPhrase } from "@/lib/text/tokens";
import type { Suggestion } from "./suggestions";

export type { Synonym };

export interface SynonymDecision {
  first: string;
  second: string;
  state: "accepted" | "dismissed";
}

const MOST_SUGGESTIONS = 300;
/** The matcher looks up runs of at most so many words. */
const LONGEST = 3;

function pairOf(a: string, b: string): Pick<Synonym, "first" | "second"> {
  const [first = "", second = ""] = [a, b].map(foldPhrase).sort();
  return { first, second };
}

export async function acceptedSynonyms(prisma: PrismaClient): Promise<string[][]> {
  const pairs = await prisma.synonym.findMany({
    where: { state: "accepted" },
    orderBy: [{ first: "asc" }, { second: "asc" }],
  });
  return pairs.map(({ first, second }) => [first, second]);
}

export function listSynonyms(prisma: PrismaClient): Promise<Synonym[]> {
  return prisma.synonym.findMany({
    where: { state: { not: "dismissed" } },
    orderBy: [{ similarity: "desc" }, { first: "asc" }, { second: "asc" }],
  });
}

/** A dismissed pair is not suggested again. */
export async function decideSynonym(prisma: PrismaClient, { state, ...given }: SynonymDecision): Promise<void> {
  const pair = pairOf(given.first, given.second);
  for (const [field, text] of Object.entries(given)) {
    const terms = loadBuiltIn().terms.read(text);
    const isPlain = terms.length > 0 && terms.length <= LONGEST && !terms.includes(PAUSE);
    const rule =
      pair.first === pair.second
        ? "must differ from the other"
        : `must be 1 to ${LONGEST} words, with no comma and no word such as "of"`;
    if (pair.first === pair.second || (state === "accepted" && !isPlain))
      throw new EidError("invalid_request", `"${text}" ${rule}.`, { fields: { [field]: rule } });
  }
  const where = { first_second: pair };
  const write = (tx: Prisma.TransactionClient): Promise<Synonym> =>
    tx.synonym.upsert({ where, create: { ...pair, state }, update: { state } });
  // Dismissing a mere suggestion changes nothing that the matcher knows.
  const { count } =
    state === "dismissed"
      ? await prisma.synonym.updateMany({ where: { ...pair, state: "suggested" }, data: { state } })
      : { count: 0 };
  if (count === 0) await changeCatalog(prisma, write);
}

/** In place of the earlier suggestions. What a person has decided stays. */
export async function storeSuggestions(
  tx: Prisma.TransactionClient,
  suggestions: readonly Suggestion[],
): Promise<void> {
  await tx.synonym.deleteMany({ where: { state: "suggested" } });
  const data = suggestions.slice(0, MOST_SUGGESTIONS).map(({ word, neighbour, similarity }) => ({
    ...pairOf(word, neighbour),
    similarity,
    state: "suggested" as const,
  }));
  await tx.synonym.createMany({ data: data.filter(({ first, second }) => first !== second), skipDuplicates: true });
}
