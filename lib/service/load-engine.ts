import type { PrismaClient } from "@/lib/db/generated/client";
import { readLessons } from "@/lib/directory/lessons";
import { Engine } from "@/lib/matching/engine";
import { assembleParts, loadBuiltIn, withSynonyms } from "@/lib/matching/model/matcher-parts";
import { loadReferenceData } from "@/lib/reference/store";
import { acceptedSynonyms } from "@/lib/related-words/synonyms";

/** The engine over the built-in catalogue, the installed packs and what the directory has been taught. */
export async function loadEngine(prisma: PrismaClient): Promise<Engine> {
  const [reference, lessons, synonyms] = await Promise.all([
    loadReferenceData(prisma),
    readLessons(prisma),
    acceptedSynonyms(prisma),
  ]);
  return new Engine(reference, lessons, {
    parts: assembleParts(reference, lessons, withSynonyms(loadBuiltIn(), synonyms)),
  });
}
