import type { PrismaClient } from "@/lib/db/generated/client";
import type { FileCompany, Filing } from "@/lib/matching/filing";
import { identityOf } from "./identity";
import type { Profile } from "./profile";
import { companiesByIdentity } from "./read-companies";
import { revise } from "./revise";
import { readState } from "./state";
import { type CompanyKey, type Write, writeCompanies } from "./write-companies";

export interface SaveOptions {
  /** Who made the change, for the history. */
  actor: string;
  fileCompany: FileCompany;
  isSample?: boolean;
}

export interface SaveOutcome extends CompanyKey {
  outcome: "created" | "updated" | "unchanged";
  /** Where the company is filed now. */
  industries: Filing[];
  /** Whether its address gave it coordinates. */
  isPlaced: boolean;
  /** Codes of the given profile that lead to no industry. */
  unknownCodes: string[];
}

function outcomeOf({ stored, before }: Write): SaveOutcome["outcome"] {
  if (!stored) return "created";
  return Object.keys(before).length > 0 ? "updated" : "unchanged";
}

/** Writes nothing and returns nothing when one of the companies has changed since `readAt`. */
function commit(
  prisma: PrismaClient,
  writes: Write[],
  readAt: number,
  { actor, isSample = false }: SaveOptions,
): Promise<Map<string, CompanyKey> | undefined> {
  return prisma.$transaction(async (tx) => {
    const { revision } = await tx.directoryState.update({
      where: { id: 1 },
      data: { revision: { increment: 1 }, ...(isSample ? {} : { hasRealListings: true }) },
    });
    const company = { identity: { in: writes.map((write) => write.identity) } };
    const isOvertaken =
      revision > readAt + 1 && (await tx.companyChange.count({ where: { revision: { gt: readAt }, company } })) > 0;
    return isOvertaken ? undefined : writeCompanies(tx, writes, { revision, actor, isSample });
  });
}

/**
 * Publishes a batch in one transaction and returns an outcome for each profile, in order. A profile with a stored
 * company's identity updates it. One that repeats an earlier profile of the batch is ignored, as `unchanged`.
 *
 * Merging and filing are slow, so they come before the transaction, and again if another writer got in between.
 */
export async function saveCompanies(
  prisma: PrismaClient,
  profiles: readonly Profile[],
  options: SaveOptions,
): Promise<SaveOutcome[]> {
  const given = profiles.map((profile) => ({ profile, identity: identityOf(profile, options.isSample) }));
  const { revision } = await readState(prisma);
  const found = await companiesByIdentity(
    prisma,
    given.map(({ identity }) => identity),
  );

  const planned = new Map<string, Write>();
  const plans = given.map(({ profile, identity }) => {
    const earlier = planned.get(identity);
    if (earlier) return { write: earlier, outcome: "unchanged" as const };
    const stored = found.get(identity);
    const write = { identity, stored, ...revise(stored, profile, options.fileCompany) };
    planned.set(identity, write);
    return { write, outcome: outcomeOf(write) };
  });

  const writes = plans.filter(({ outcome }) => outcome !== "unchanged").map(({ write }) => write);
  const keys = writes.length > 0 ? await commit(prisma, writes, revision, options) : new Map<string, CompanyKey>();
  if (!keys) return saveCompanies(prisma, profiles, options);

  return plans.map(({ write, outcome }) => {
    const key = write.stored ?? keys.get(write.identity);
    if (!key) throw new Error(`The database returned no row for ${write.content.name}.`);
    return {
      id: key.id,
      slug: key.slug,
      outcome,
      industries: write.content.industries,
      isPlaced: write.content.latitude !== null,
      unknownCodes: write.unknownCodes,
    };
  });
}
