import { basename } from "node:path";
import { loadCatalog } from "@/lib/catalog/catalog";
import type { PrismaClient } from "@/lib/db/generated/client";
import { type SaveOutcome, saveCompanies } from "@/lib/directory/save";
import type { FileCompany, Filing } from "@/lib/matching/filing";
import { type Accepted, readEntries } from "./entries";
import { findTable, type Table } from "./table";
import { openTextFile, readLines, type TextFile } from "./text-file";

export interface CompanyFile extends TextFile, Table {}

export interface ImportOptions {
  fileCompany: FileCompany;
  /** In bytes of the file. */
  onProgress?: (done: number, total: number) => void;
}

export interface RowProblem {
  line: number;
  name: string;
  /** A flagged row was imported, but a value of it was left out or is in doubt. */
  kind: "refused" | "flagged";
  reason: string;
}

export interface ImportSummary extends Record<SaveOutcome["outcome"] | RowProblem["kind"], number> {
  /** Imported rows by the origin of their primary industry. */
  filed: Record<Filing["origin"] | "none", number>;
  /** Imported rows whose city or ZIP code was found. */
  placed: number;
  /** One for each refused or flagged row, in the file's order. */
  problems: RowProblem[];
}

/** Searches on the embedded database wait for an open transaction, so batches are small. */
const BATCH_SIZE = 250;

/** Checks that a file holds a table of companies, without touching the database. */
export async function openCompanyFile(path: string): Promise<CompanyFile> {
  const file = await openTextFile(path);
  return { ...file, ...(await findTable(file)) };
}

/** Publishes a file's companies, a batch at a time. An interrupted import is completed by running it again. */
export async function importFile(
  prisma: PrismaClient,
  source: string | CompanyFile,
  { fileCompany, onProgress }: ImportOptions,
): Promise<ImportSummary> {
  const file = typeof source === "string" ? await openCompanyFile(source) : source;
  const filed = { given: 0, crosswalk: 0, classifier: 0, admin: 0, none: 0 };
  const summary: ImportSummary = {
    created: 0,
    updated: 0,
    unchanged: 0,
    duplicate: 0,
    refused: 0,
    flagged: 0,
    filed,
    placed: 0,
    problems: [],
  };
  const batch: Accepted[] = [];

  function report(problem: RowProblem): void {
    summary[problem.kind]++;
    summary.problems.push(problem);
  }

  async function saveBatch(): Promise<void> {
    const entries = batch.splice(0);
    const profiles = entries.map(({ profile }) => profile);
    const outcomes = await saveCompanies(prisma, profiles, { actor: `import ${basename(file.path)}`, fileCompany });
    for (const { outcome, industries, isPlaced } of outcomes) {
      summary[outcome]++;
      if (isPlaced) summary.placed++;
      filed[industries[0]?.origin ?? "none"]++;
    }
    for (const [index, { line, profile, flags }] of entries.entries()) {
      const unknown = outcomes[index]?.unknownCodes.map((code) => `${code} leads to no industry; it is kept as given.`);
      const reason = [...flags, ...(unknown ?? [])].join(" ");
      if (reason) report({ line, name: profile.name, kind: "flagged", reason });
    }
  }

  const lines = readLines(file, (bytes) => onProgress?.(bytes, file.size));
  for await (const entry of readEntries(lines, file, loadCatalog().sic)) {
    if ("refusal" in entry) report({ line: entry.line, name: entry.name, kind: "refused", reason: entry.refusal });
    else if (batch.push(entry) === BATCH_SIZE) await saveBatch();
  }
  await saveBatch();
  summary.problems.sort((a, b) => a.line - b.line);
  return summary;
}
