import type { PrismaClient } from "@/lib/db/generated/client";
import { type Content, isPresent } from "./content";
import { changesOf } from "./history";
import { type Transaction, withWriteLock } from "./lock";
import { type StoredCompany, storedCompanies } from "./read-companies";
import { rewrite, writeCompanies } from "./write-companies";

export type SettableStatus = "draft" | "pending" | "published" | "archived";

const BATCH_SIZE = 500;

/** A company that a person has made a draft is not one that an import may publish. */
export function withStatus(content: Content, status: SettableStatus): Content {
  if (status === content.status) return content;
  const others = content.correctedFields.filter((field) => field !== "status");
  return { ...content, status, correctedFields: status === "draft" ? [...others, "status"].sort() : others };
}

/** Gives how many companies changed. */
async function inBatches(
  prisma: PrismaClient,
  ids: readonly number[],
  change: (tx: Transaction, companies: StoredCompany[]) => Promise<number>,
): Promise<number> {
  let count = 0;
  for (let at = 0; at < ids.length; at += BATCH_SIZE) {
    count += await withWriteLock(prisma, async (tx) =>
      change(tx, await storedCompanies(tx, ids.slice(at, at + BATCH_SIZE))),
    );
  }
  return count;
}

/** Gives how many changed. Deleted and merged companies are left as they are. */
export function setStatus(
  prisma: PrismaClient,
  ids: readonly number[],
  status: SettableStatus,
  actor: string,
): Promise<number> {
  return inBatches(prisma, ids, async (tx, companies) => {
    const changing = companies.filter((company) => isPresent(company) && company.status !== status);
    await writeCompanies(
      tx,
      changing.map((company) => rewrite(company, "edited", withStatus(company, status))),
      { actor },
    );
    return changing.length;
  });
}

/** Gives how many were deleted. Nothing of them is lost, and no import brings them back. */
export function deleteCompanies(prisma: PrismaClient, ids: readonly number[], actor: string): Promise<number> {
  return inBatches(prisma, ids, async (tx, companies) => {
    const writes = companies
      .filter(isPresent)
      .map((company) => rewrite(company, "deleted", { ...company, status: "deleted" }));
    await writeCompanies(tx, writes, { actor });
    return writes.length;
  });
}

export async function restore(tx: Transaction, companies: StoredCompany[], actor: string): Promise<number> {
  const gone = companies.filter(({ status }) => status === "deleted" || status === "merged");
  const ids = gone.map(({ id }) => id);
  const oldestFirst = (await changesOf(tx, ids)).reverse();
  const statuses = new Map(
    oldestFirst.flatMap(({ companyId, before }) => (before.status ? [[companyId, before.status]] : [])),
  );
  await tx.companyMerge.deleteMany({ where: { companyId: { in: ids } } });
  const writes = gone.map((company) =>
    rewrite(company, "restored", { ...company, status: statuses.get(company.id) ?? "published" }),
  );
  await writeCompanies(tx, writes, { actor });
  return writes.length;
}

/** Gives deleted or merged companies the status that they had, and says how many. */
export function restoreCompanies(prisma: PrismaClient, ids: readonly number[], actor: string): Promise<number> {
  return inBatches(prisma, ids, (tx, companies) => restore(tx, companies, actor));
}
