import { isEidError } from "@/lib/errors";
import { findCompanyTable, suggestMapping } from "@/lib/ingest/mapping";
import { readImport } from "@/lib/ingest/runs/record";
import { removeFile, storedSource } from "@/lib/ingest/runs/stored-file";
import type { RunningJob } from "@/lib/jobs/run";
import { payloadSchema } from "./payload";

const REPORT_MS = 500;

/** Reads an uploaded file from end to end, to find its table and to refuse it if it is damaged or past a limit. */
export async function checkJob(job: RunningJob): Promise<void> {
  const { prisma } = job.database;
  const { importId: id, sheet } = payloadSchema.parse(job.payload);
  const source = storedSource(prisma, await readImport(prisma, id));
  let reportedAt = 0;
  async function onProgress(done: number, total: number): Promise<void> {
    if (Date.now() - reportedAt < REPORT_MS) return;
    reportedAt = Date.now();
    await job.report(done, total);
  }
  const table = await findCompanyTable(source, { sheet, onProgress }).catch(async (error) => {
    // Where one sheet is at fault, another may do.
    if (isEidError(error) && sheet === undefined) await removeFile(prisma, id);
    throw error;
  });
  await prisma.$transaction(async (tx) => {
    await job.report(source.size, source.size, tx);
    const data = { state: "ready", layout: JSON.stringify(table), mapping: suggestMapping(table) } as const;
    await tx.import.update({ where: { id }, data });
  });
}
