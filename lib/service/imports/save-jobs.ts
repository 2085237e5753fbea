import type { ImportState, Prisma } from "@/lib/db/generated/client";
import { identityOf } from "@/lib/directory/identity";
import type { GivenProfile } from "@/lib/directory/profile";
import { previewSave, type SaveOutcome, saveCompanies, type Writer } from "@/lib/directory/save";
import type { UndoSummary } from "@/lib/directory/undo-import";
import type { Entry } from "@/lib/ingest/entries";
import { eachBatch } from "@/lib/ingest/runs/batches";
import { type Counts, NO_COUNTS, withBatch } from "@/lib/ingest/runs/counts";
import { type CheckedImport, readChecked } from "@/lib/ingest/runs/record";
import { resultsOf, writeResults } from "@/lib/ingest/runs/results";
import { removeFile } from "@/lib/ingest/runs/stored-file";
import { takeBack } from "@/lib/ingest/runs/undo";
import type { RunningJob } from "@/lib/jobs/run";
import { loadEngine } from "../load-engine";
import { payloadSchema } from "./payload";

interface Run {
  job: RunningJob;
  record: CheckedImport;
  writer: Writer;
}

async function openRun(job: RunningJob, verb: string): Promise<Run> {
  const { prisma } = job.database;
  const { importId, actor } = payloadSchema.parse(job.payload);
  const [record, { fileCompany }] = await Promise.all([readChecked(prisma, importId), loadEngine(prisma)]);
  return { job, record, writer: { actor: `${actor} (${verb} ${record.fileName})`, fileCompany } };
}

function profilesOf(entries: Entry[]): GivenProfile[] {
  return entries.flatMap((entry) => ("profile" in entry ? entry.profile : []));
}

/** The report comes first: it throws unless this process still has the job. */
async function recordBatch(
  { job, record: { id, table } }: Run,
  tx: Prisma.TransactionClient,
  before: Counts,
  [entries, outcomes]: [Entry[], SaveOutcome[]],
): Promise<Counts> {
  const results = resultsOf(entries, outcomes);
  const counts = withBatch(before, results, outcomes);
  await job.report(counts.rows, table.rowCount, tx);
  await writeResults(tx, id, results);
  await tx.import.updateMany({ where: { id }, data: { counts } });
  return counts;
}

function conclude({ job, record }: Run, state: ImportState): Promise<void> {
  return job.database.prisma.$transaction(async (tx) => {
    await job.report(record.table.rowCount, record.table.rowCount, tx);
    await tx.import.updateMany({ where: { id: record.id }, data: { state } });
    if (state === "imported") await removeFile(tx, record.id);
  });
}

/** Each batch commits with its rows' statuses and their count, so a resumed import goes on exactly where it stopped. */
export async function publishJob(job: RunningJob): Promise<void> {
  const run = await openRun(job, "import of");
  const { record, writer } = run;
  if (record.state !== "importing") return;
  let { counts } = record;
  await eachBatch(job.database, record, counts.rows, (entries, after) =>
    saveCompanies(job.database.prisma, profilesOf(entries), {
      ...writer,
      importId: record.id,
      after,
      async alsoWrite(tx, outcomes): Promise<void> {
        counts = await recordBatch(run, tx, counts, [entries, outcomes]);
      },
    }),
  );
  await conclude(run, "imported");
}

/** Gives each row the status that an import would, and changes no company. */
export async function rehearseJob(job: RunningJob): Promise<void> {
  const { prisma } = job.database;
  const run = await openRun(job, "dry run of");
  // Earlier batches were not saved, so a preview cannot know of them. A resumed dry run therefore starts afresh.
  const seen = new Set<string>();
  await prisma.$transaction(async (tx) => {
    await job.report(0, run.record.table.rowCount, tx);
    await tx.importBatch.deleteMany({ where: { importId: run.record.id } });
  });
  let counts = NO_COUNTS;
  await eachBatch(job.database, run.record, 0, async (entries, after) => {
    await after;
    const profiles = profilesOf(entries);
    const outcomes = (await previewSave(prisma, profiles, run.writer)).map((saved, at): SaveOutcome => {
      const profile = profiles[at];
      const isStored = saved.outcome === "updated" || saved.outcome === "unchanged";
      const key = isStored || !profile ? saved.slug : (profile.slug ?? identityOf(profile));
      const outcome = seen.has(key) ? "duplicate" : saved.outcome;
      seen.add(key);
      return { ...saved, outcome, slug: isStored ? saved.slug : "" };
    });
    counts = await prisma.$transaction((tx) => recordBatch(run, tx, counts, [entries, outcomes]));
  });
  await conclude(run, "rehearsed");
}

export async function undoJob(job: RunningJob): Promise<UndoSummary> {
  const run = await openRun(job, "undoing the import of");
  const summary = await takeBack(job.database.prisma, run.record.id, { ...run.writer, onProgress: job.report });
  await conclude(run, "undone");
  return summary;
}
