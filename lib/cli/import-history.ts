import { openDatabase } from "@/lib/db/database";
import type { UndoSummary } from "@/lib/directory/undo-import";
import { EidError } from "@/lib/errors";
import { listImports, readImport } from "@/lib/ingest/runs/record";
import { beginStep, cancelImport } from "@/lib/ingest/runs/steps";
import { countsText, importIdSchema, statusText, undoText } from "@/lib/service/imports/requests";
import { importView } from "@/lib/service/imports/view";
import { readSettings } from "@/lib/settings";
import { COMMAND_ACTOR, finishJob } from "./import-job";
import { plain } from "./terminal-text";

const LISTED = 50;

export async function listCommand(): Promise<void> {
  const database = await openDatabase(readSettings());
  const records = await listImports(database.prisma, { limit: LISTED }).finally(() => database.close());
  const lines = records.map(importView).map((view) => {
    const when = `${view.createdAt.slice(0, 16).replace("T", " ")} UTC`;
    const counts = view.counts.rows > 0 ? `: ${countsText(view.counts)}` : "";
    return plain(`${view.id}  ${when}  ${view.fileName}  ${statusText(view)}${counts}`);
  });
  console.log(lines.join("\n") || "Nothing has been imported.");
}

export async function undoCommand(number: string): Promise<void> {
  const id = importIdSchema.parse(number);
  if (!id) throw new EidError("invalid_request", "--undo takes an import's number, which eid import --list shows.");
  const settings = readSettings();
  const database = await openDatabase(settings);
  const { prisma } = database;
  try {
    // One whose process was killed is still at work, as far as the queue knows.
    if (/^(importing|undoing)$/.test((await readImport(prisma, id)).state)) await cancelImport(prisma, id);
    const jobId = await beginStep(prisma, id, { step: "undo" }, COMMAND_ACTOR);
    const { result } = await finishJob({ database, settings }, jobId, "Undoing", "Run the same command to go on.");
    console.log(`Import ${id} is undone: ${undoText(result as unknown as UndoSummary)}.`);
  } finally {
    await database.close();
  }
}
