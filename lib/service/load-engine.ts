import type { PrismaClient } from "@/lib/db/generated/client";
import { readLessons } from "@/lib/directory/lessons";
import { Engine } from "@/lib/matching/engine";
import { loadReferenceData } from "@/lib/reference/store";

/** The engine over the built-in catalogue, the installed packs and what the directory has been taught. */
export async function loadEngine(prisma: PrismaClient): Promise<Engine> {
  const [reference, lessons] = await Promise.all([loadReferenceData(prisma), readLessons(prisma)]);
  return new Engine(reference, lessons);
}
