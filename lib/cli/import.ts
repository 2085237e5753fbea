import { type FileHandle, open } from "node:fs/promises";
import { stringify } from "csv-stringify/sync";
import { openDatabase } from "@/lib/db/database";
import { EidError } from "@/lib/errors";
import { type CompanyFile, type ImportSummary, importFile, openCompanyFile } from "@/lib/ingest/import-file";
import { describeImport } from "@/lib/ingest/summary-text";
import { loadEngine } from "@/lib/service/load-engine";
import { readSettings } from "@/lib/settings";
import { startProgress } from "./progress";
import { wouldOverwrite } from "./same-file";

export interface ImportCommandOptions {
  /** Where to write every refused or flagged row, as CSV. */
  refused?: string;
}

async function openReport(path: string, input: string): Promise<FileHandle> {
  if (wouldOverwrite(input, path)) {
    throw new EidError("invalid_file", `--refused would overwrite ${input}, the file to import. Give it another name.`);
  }
  return open(path, "w").catch((cause) => {
    const message = `Cannot write ${path} (${cause.code}). Give --refused a file in a folder that you can write to.`;
    throw new EidError("invalid_file", message, { cause });
  });
}

async function runImport(file: CompanyFile): Promise<ImportSummary> {
  const database = await openDatabase(readSettings());
  const progress = startProgress("Importing");
  try {
    const { fileCompany } = await loadEngine(database.prisma);
    return await importFile(database.prisma, file, { fileCompany, onProgress: progress.update });
  } finally {
    progress.stop();
    await database.close();
  }
}

export async function importCommand(path: string, options: ImportCommandOptions = {}): Promise<void> {
  const file = await openCompanyFile(path);
  // Opened first, so that a wrong path shows before a long import and not after it.
  const report = options.refused ? await openReport(options.refused, path) : undefined;
  try {
    const summary = await runImport(file);
    const columns = ["line", "kind", "name", "reason"];
    await report?.writeFile(stringify(summary.problems, { columns, header: true, bom: true, escape_formulas: true }));
    console.log(describeImport(file, summary, options.refused));
    if (summary.created + summary.updated + summary.unchanged === 0) {
      const cure =
        summary.refused > 0 ? "Mend the rows above and import it again." : "It has no rows below its header.";
      throw new EidError("invalid_file", `No company was imported from ${path}. ${cure}`);
    }
  } finally {
    await report?.close();
  }
}
