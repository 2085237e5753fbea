import { createHash } from "node:crypto";
import { loadCatalog } from "@/lib/catalog/catalog";
import type { Prisma, PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import type { Lesson } from "@/lib/matching/lesson";
import { MAX_CLASSIFY_LENGTH } from "@/lib/matching/requests";
import { foldPhrase } from "@/lib/text/tokens";

const LONGEST = { term: 200, correction: MAX_CLASSIFY_LENGTH } as const;

function keyOf(text: string): string {
  return createHash("sha256").update(foldPhrase(text)).digest("hex");
}

/** Raises the catalogue's revision with the change, so that running servers pick it up. */
export function changeCatalog<Result>(
  prisma: PrismaClient,
  change: (tx: Prisma.TransactionClient) => Promise<Result>,
): Promise<Result> {
  return prisma.$transaction(async (tx) => {
    await tx.directoryState.update({ where: { id: 1 }, data: { catalogRevision: { increment: 1 } } });
    return change(tx);
  });
}

export function readLessons(prisma: PrismaClient): Promise<Lesson[]> {
  return prisma.lesson.findMany({
    select: { kind: true, code: true, text: true },
    orderBy: [{ createdAt: "asc" }, { key: "asc" }],
  });
}

/** A term may stand in several industries. A correction replaces any earlier correction of the same text. */
export async function teach(prisma: PrismaClient, { kind, code, text: given }: Lesson): Promise<void> {
  const text = given.replaceAll("\0", " ").trim();
  if (!loadCatalog().sic.industry(code)) {
    throw new EidError(
      "invalid_request",
      `"${code}" is no SIC industry. Give four digits, such as 3593; "eid classify" finds them.`,
    );
  }
  if (foldPhrase(text) === "" || text.length > LONGEST[kind]) {
    throw new EidError("invalid_request", `A ${kind} needs at least one word and at most ${LONGEST[kind]} characters.`);
  }
  const key = keyOf(text);
  await changeCatalog(prisma, async (tx) => {
    await tx.lesson.deleteMany({ where: kind === "correction" ? { key, kind } : { key, kind, code } });
    await tx.lesson.create({ data: { key, kind, code, text } });
  });
}

/** Removes every lesson about a text, or `only` one of them, and gives how many there were. */
export async function forget(prisma: PrismaClient, text: string, only?: Omit<Lesson, "text">): Promise<number> {
  return (await changeCatalog(prisma, (tx) => tx.lesson.deleteMany({ where: { key: keyOf(text), ...only } }))).count;
}
