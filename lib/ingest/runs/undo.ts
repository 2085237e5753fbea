import type { ImportState, PrismaClient } from "@/lib/db/generated/client";
import { type UndoOptions, type UndoSummary, undoImport } from "@/lib/directory/undo-import";
import { readResults } from "./results";

async function importsIn(prisma: PrismaClient, states: ImportState[]): Promise<number[]> {
  const found = await prisma.import.findMany({
    where: { state: { in: states } },
    select: { id: true },
    orderBy: { id: "desc" },
  });
  return found.map(({ id }) => id);
}

/** The slugs of the companies that a standing import had a row for, and did not create. */
async function listedAgain(prisma: PrismaClient): Promise<Set<string>> {
  const slugs = new Set<string>();
  for (const id of await importsIn(prisma, ["importing", "imported"])) {
    for await (const rows of readResults(prisma, id))
      for (const { status, slug } of rows) if (status !== "created") slugs.add(slug);
  }
  return slugs;
}

/** Undoes an import. Earlier undos are then run again, since they kept the companies that this file listed. */
export async function takeBack(prisma: PrismaClient, importId: number, options: UndoOptions): Promise<UndoSummary> {
  const listedLater = await listedAgain(prisma);
  const summary = await undoImport(prisma, importId, { ...options, listedLater });
  const countRemoved = (): Promise<number> => prisma.company.count({ where: { status: "discarded" } });
  const before = await countRemoved();
  for (const id of await importsIn(prisma, ["undone"]))
    await undoImport(prisma, id, { ...options, listedLater, onProgress: undefined });
  return { ...summary, removed: summary.removed + (await countRemoved()) - before };
}
