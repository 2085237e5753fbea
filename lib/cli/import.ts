import { basename, resolve } from "node:path";
import { openDatabase } from "@/lib/db/database";
import type { PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { fileSource, type Source } from "@/lib/files/source";
import type { Mapping } from "@/lib/ingest/columns";
import { adjustMapping, findCompanyTable, mappingFault, suggestMapping } from "@/lib/ingest/mapping";
import { refusedRowsCsv, reportCsv } from "@/lib/ingest/runs/downloads";
import { isAtWork, readChecked, recordOf } from "@/lib/ingest/runs/record";
import { beginStep, discardImport, sweepImports } from "@/lib/ingest/runs/steps";
import { digestOf, storeFile } from "@/lib/ingest/runs/stored-file";
import type { Table } from "@/lib/ingest/table";
import { readSettings } from "@/lib/settings";
import { COMMAND_ACTOR, finishJob } from "./import-job";
import { describeImport } from "./import-summary";
import { checkOutput, writeOutput } from "./output-file";
import { withProgress } from "./progress";
import { wouldOverwrite } from "./same-file";

export interface ImportCommandOptions {
  dryRun?: boolean;
  map?: string[];
  sheet?: string;
  /** Where to write the refused rows. */
  refused?: string;
  /** Where to write every row's status. */
  report?: string;
}

interface CheckedFile {
  source: Source;
  digest: string;
  table: Table;
  mapping: Mapping;
}

interface Begun {
  id: number;
  jobId: number;
}

async function checkOutputs(path: string, { refused, report }: ImportCommandOptions): Promise<void> {
  if (refused && report && resolve(refused) === resolve(report)) {
    throw new EidError("invalid_file", "--refused and --report name the same file. Give each its own.");
  }
  for (const output of [refused, report].filter((each) => each !== undefined)) {
    if (wouldOverwrite(path, output)) {
      throw new EidError("invalid_file", `That would overwrite ${path}, the file to import. Name another output.`);
    }
    await checkOutput(output);
  }
}

/** All that can be wrong with a file as a whole shows here, before the database is opened. */
async function checkFile(source: Source, { sheet, map = [] }: ImportCommandOptions): Promise<CheckedFile> {
  const table = await withProgress("Checking", (onProgress) => findCompanyTable(source, { sheet, onProgress }));
  const mapping = adjustMapping(table, suggestMapping(table), map);
  const fault = mappingFault(table, mapping);
  if (fault) {
    throw new EidError("invalid_file", `${fault} Head that column "name", or add --map "ITS HEADER=name".`);
  }
  if (table.rowCount === 0) throw new EidError("invalid_file", `${source.name} has no rows below its header.`);
  return { source, digest: await digestOf(source), table, mapping };
}

/** The import of these very bytes, read in this very way, that was cut short. */
async function resume(prisma: PrismaClient, { digest, table, mapping }: CheckedFile): Promise<Begun | undefined> {
  const stored = await prisma.import.findFirst({
    where: { state: "importing", digest, layout: JSON.stringify(table), mapping: { equals: mapping } },
    include: { job: true },
    orderBy: { id: "desc" },
  });
  if (!stored) return undefined;
  const record = recordOf(stored);
  const { id, job, counts } = record;
  console.error(`Resuming import ${id}, which has done ${counts.rows.toLocaleString("en-US")} rows.`);
  return {
    id,
    jobId: job && isAtWork(record) ? job.id : await beginStep(prisma, id, { step: "resume" }, COMMAND_ACTOR),
  };
}

async function begin(prisma: PrismaClient, file: CheckedFile, step: "rehearse" | "publish"): Promise<Begun> {
  const { source, digest, table, mapping } = file;
  const about = { fileName: basename(source.name), actor: COMMAND_ACTOR };
  const id = await withProgress("Storing", (update) =>
    storeFile(prisma, about, source.read(), (bytes) => update(bytes, source.size)),
  );
  const data = { state: "ready", layout: JSON.stringify(table), mapping } as const;
  if ((await prisma.import.updateMany({ where: { id, digest }, data })).count === 0) {
    await discardImport(prisma, id);
    throw new EidError("invalid_file", `${source.name} changed while it was read. Import it when it is complete.`);
  }
  return { id, jobId: await beginStep(prisma, id, { step, mapping }, COMMAND_ACTOR) };
}

export async function importCommand(path: string, options: ImportCommandOptions = {}): Promise<void> {
  const source = await fileSource(path);
  await checkOutputs(path, options);
  const file = await checkFile(source, options);
  const settings = readSettings();
  const database = await openDatabase(settings);
  const { prisma } = database;
  try {
    await sweepImports(prisma);
    const { id, jobId } = options.dryRun
      ? await begin(prisma, file, "rehearse")
      : ((await resume(prisma, file)) ?? (await begin(prisma, file, "publish")));
    const cure = options.dryRun
      ? "Nothing has changed."
      : `Run the same command to go on, or take back what was saved: eid import --undo ${id}`;
    await finishJob({ database, settings }, jobId, options.dryRun ? "Trying" : "Importing", cure);

    const record = await readChecked(prisma, id);
    console.log(await describeImport(prisma, record, path));
    if (options.refused) await writeOutput(options.refused, refusedRowsCsv(prisma, record));
    if (options.report) await writeOutput(options.report, reportCsv(prisma, record));
    if (options.dryRun) await discardImport(prisma, id);
    if (record.counts.refused === record.counts.rows) {
      throw new EidError(
        "invalid_file",
        `No company was imported from ${path}. Mend the rows above and import it again.`,
      );
    }
  } finally {
    await database.close();
  }
}
