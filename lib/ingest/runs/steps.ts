import type { ImportState, Prisma, PrismaClient } from "@/lib/db/generated/client";
import { withWriteLock } from "@/lib/directory/lock";
import { EidError } from "@/lib/errors";
import { cancelJob, enqueue } from "@/lib/jobs/queue";
import type { Mapping } from "../columns";
import { mappingFault } from "../mapping";
import { type ImportRecord, isAtWork, readImport, UNFINISHED_JOB } from "./record";
import { fileIsGone, removeFile } from "./stored-file";

/** What an admin can ask of an import. Each is done by a job of the kind `import-STEP`. */
export type Step =
  | { step: "check"; sheet?: string }
  | { step: "rehearse" | "publish"; mapping: Mapping }
  | { step: "resume" }
  | { step: "undo" };

/** The states in which nothing has been published. */
const UNPUBLISHED: ImportState[] = ["uploading", "checking", "ready", "rehearsing", "rehearsed"];
const CHECKED: ImportState[] = ["ready", "rehearsing", "rehearsed"];

const STEPS: Record<Step["step"], { from: ImportState[]; to: ImportState; kind: string }> = {
  check: { from: UNPUBLISHED, to: "checking", kind: "import-check" },
  rehearse: { from: CHECKED, to: "rehearsing", kind: "import-rehearse" },
  publish: { from: CHECKED, to: "importing", kind: "import-publish" },
  resume: { from: ["importing"], to: "importing", kind: "import-publish" },
  undo: { from: ["importing", "imported", "undoing"], to: "undoing", kind: "import-undo" },
};

const KEPT_DAYS = { upload: 1, file: 7 };

function standing({ id, state }: ImportRecord): string {
  if (state === "undone") return `Import ${id} has been undone.`;
  if (state === "imported") return `Import ${id} is finished. To take it back, undo it.`;
  return UNPUBLISHED.includes(state)
    ? `Import ${id} has published nothing${state === "checking" ? ", and its file has not been read" : ""}.`
    : `Import ${id} was stopped part of the way. ${state === "importing" ? "Resume or undo it." : "Undo it again."}`;
}

async function lockIdle(tx: Prisma.TransactionClient, id: number, states: ImportState[]): Promise<ImportRecord> {
  await tx.$executeRaw`SELECT FROM import WHERE id = ${id} FOR UPDATE`;
  const record = await readImport(tx, id);
  if (isAtWork(record)) throw new EidError("conflict", `Import ${id} is at work. Wait for it, or cancel it.`);
  if (!states.includes(record.state)) throw new EidError("conflict", standing(record));
  return record;
}

/** An undo reads once which companies other files list, so it must not run beside an import. */
async function checkAlone(tx: Prisma.TransactionClient, state: ImportState): Promise<void> {
  if (state !== "importing" && state !== "undoing") return;
  const where = { state: state === "importing" ? "undoing" : "importing", job: UNFINISHED_JOB } as const;
  const other = await tx.import.findFirst({ where, select: { id: true } });
  if (!other) return;
  const work = state === "importing" ? "undone" : "published";
  throw new EidError("conflict", `Import ${other.id} is being ${work}. Wait for it, or cancel it.`);
}

/** Queues a step's job, and gives its id. Of two people who ask at once, one is refused. */
export function beginStep(prisma: PrismaClient, id: number, step: Step, actor: string): Promise<number> {
  const { from, to, kind } = STEPS[step.step];
  return withWriteLock(prisma, async (tx) => {
    const record = await lockIdle(tx, id, from);
    await checkAlone(tx, to);
    if (step.step === "undo") await removeFile(tx, id);
    else if (!record.digest) throw fileIsGone(record.fileName);
    const mapping = "mapping" in step ? step.mapping : undefined;
    const fault = mapping && record.table && mappingFault(record.table, mapping);
    if (fault) throw new EidError("invalid_request", fault);
    const isAfresh = UNPUBLISHED.includes(record.state);
    if (isAfresh) await tx.importBatch.deleteMany({ where: { importId: id } });
    const sheet = step.step === "check" ? step.sheet : undefined;
    const jobId = await enqueue(tx, { kind, payload: { importId: id, actor, sheet } });
    await tx.import.update({
      where: { id },
      data: { state: to, jobId, mapping, ...(isAfresh && { counts: {}, actor }) },
    });
    return jobId;
  });
}

/** The batches that were saved stay, until the import is resumed or undone. */
export async function cancelImport(prisma: PrismaClient, id: number): Promise<void> {
  const { jobId } = await readImport(prisma, id);
  if (jobId) await cancelJob(prisma, jobId);
}

/** Forgets an import that has published nothing. */
export function discardImport(prisma: PrismaClient, id: number): Promise<void> {
  return prisma.$transaction(async (tx) => {
    await lockIdle(tx, id, UNPUBLISHED);
    await tx.import.delete({ where: { id } });
  });
}

/** Removes the uploads that broke off, and the files that nobody came back for. */
export async function sweepImports(prisma: PrismaClient): Promise<void> {
  const idleFor = (days: number): Prisma.ImportWhereInput => ({
    updatedAt: { lt: new Date(Date.now() - days * 86_400_000) },
    OR: [{ jobId: null }, { job: { isNot: UNFINISHED_JOB } }],
  });
  await prisma.import.deleteMany({ where: { state: "uploading", ...idleFor(KEPT_DAYS.upload) } });
  await prisma.import.deleteMany({ where: { state: { in: UNPUBLISHED }, ...idleFor(KEPT_DAYS.file) } });
  const where = { digest: { not: null }, ...idleFor(KEPT_DAYS.file) };
  for (const { id } of await prisma.import.findMany({ where, select: { id: true } })) {
    await prisma.$transaction((tx) => removeFile(tx, id));
  }
}
