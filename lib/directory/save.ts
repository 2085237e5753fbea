import { setImmediate } from "node:timers/promises";
import type { PrismaClient } from "@/lib/db/generated/client";
import type { FileCompany } from "@/lib/matching/filing";
import { isOutdated, lookUp, type Surroundings } from "./duplicates/look-up";
import { probeOf } from "./duplicates/probe";
import { type Transaction, withWriteLock } from "./lock";
import { fillLookupColumns } from "./lookup-columns";
import type { GivenProfile } from "./profile";
import { type Arrival, asNewCompany, type SaveOutcome, SavePlan } from "./save-plan";
import { readState } from "./state";
import { readSightings, writePlan } from "./write-plan";

export type { SaveOutcome };

export interface Writer {
  /** Who made the change, for the history. */
  actor: string;
  fileCompany: FileCompany;
}

export interface SaveOptions extends Writer {
  isSample?: boolean;
  /** Ties the batches of one import together, for duplicates and for `undoImport`. */
  importId?: number;
  /** A draft waits for review. For a company that is already listed it changes nothing, and proposes a correction. */
  status?: "published" | "draft";
  /** Runs in the same transaction, even when no company changes. */
  alsoWrite?(tx: Transaction, outcomes: SaveOutcome[]): Promise<void>;
  /**
   * The save of the batch before, if it is still running. This batch is filed and placed meanwhile, is written after
   * it, and fails if it fails.
   */
  after?: Promise<unknown>;
}

/** So many profiles are prepared between turns of the event loop, which the batch before needs for its statements. */
const SLICE = 25;

async function prepare(profiles: readonly GivenProfile[], options: SaveOptions): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  for (const profile of profiles) {
    const arrival: Arrival = probeOf(profile, options.isSample);
    // Classifying is too slow to be done before it is known that the company is new.
    if (options.after && profile.sicCodes.length + profile.naicsCodes.length > 0) {
      arrival.asNew = asNewCompany(profile, options);
    }
    if (arrivals.push(arrival) % SLICE === 0) await setImmediate();
  }
  return arrivals;
}

async function planSave(
  prisma: PrismaClient,
  arrivals: Arrival[],
  options: SaveOptions,
): Promise<{ plan: SavePlan; surroundings: Surroundings }> {
  await fillLookupColumns(prisma);
  const surroundings = await lookUp(prisma, arrivals);
  const ids = surroundings.companies.map(({ id }) => id);
  const sightings = await readSightings(prisma, options.importId, ids);
  return { plan: new SavePlan(arrivals, surroundings, sightings, options), surroundings };
}

/**
 * Saves a batch in one transaction and returns an outcome for each profile, in order. See docs/duplicates.md.
 *
 * Merging and filing are slow, so they come before the transaction, and again if another writer got in between.
 */
export async function saveCompanies(
  prisma: PrismaClient,
  profiles: readonly GivenProfile[],
  options: SaveOptions,
): Promise<SaveOutcome[]> {
  const [arrivals] = await Promise.all([prepare(profiles, options), options.after]);
  for (;;) {
    const { revision: readAt } = await readState(prisma);
    const { plan, surroundings } = await planSave(prisma, arrivals, options);
    const saved = await withWriteLock(prisma, async (tx, revision) => {
      if (revision !== readAt && (await isOutdated(tx, arrivals, surroundings, readAt))) return undefined;
      await writePlan(tx, plan, options);
      const outcomes = plan.outcomes();
      await options.alsoWrite?.(tx, outcomes);
      return outcomes;
    });
    if (saved) return saved;
  }
}

/** The outcomes that `saveCompanies` would give, with nothing written. A new company's id is 0. */
export async function previewSave(
  prisma: PrismaClient,
  profiles: readonly GivenProfile[],
  options: Omit<SaveOptions, "alsoWrite" | "after">,
): Promise<SaveOutcome[]> {
  return (await planSave(prisma, await prepare(profiles, options), options)).plan.outcomes();
}
