import type { Prisma, PrismaClient } from "@/lib/db/generated/client";

export type Transaction = Prisma.TransactionClient;

/** Runs a transaction that no other write to companies overlaps. `revision` is the directory's as it begins. */
export function withWriteLock<Result>(
  prisma: PrismaClient,
  work: (tx: Transaction, revision: number) => Promise<Result>,
): Promise<Result> {
  return prisma.$transaction(async (tx) => {
    const [state] = await tx.$queryRaw<{ revision: number }[]>`SELECT revision FROM directory_state FOR UPDATE`;
    return work(tx, state?.revision ?? 0);
  });
}
